dependencies:
  - python=3.14.8
  - mosquitto=2.0.20
  - uv=0.12.21
