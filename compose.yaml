# Otherwise the volume is named after the folder, and renaming that would seem to lose the data.
name: pitchin

services:
  pitchin:
    build: .
    restart: unless-stopped
    ports:
      - "8420:8420"
    environment:
      # The address at which phones reach it, such as http://192.168.1.20:8420. Links use it.
      PITCHIN_PUBLIC_URL: ${PITCHIN_PUBLIC_URL:-}
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]

volumes:
  data:
