# One image for Docker and for the Home Assistant app. tests/real/container.test.ts runs these steps.
FROM node:24-bookworm-slim AS build
WORKDIR /build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY scripts scripts
COPY src src
COPY web web
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY package.json LICENSE ./
COPY --from=build /build/node_modules node_modules
COPY --from=build /build/dist dist
COPY bin/pitchin.js scripts/container/pitchin bin/
RUN chmod -R a+rX . && chmod a+x bin/pitchin && install -d -m 700 -o 1000 -g 1000 /data
ENV PATH=/app/bin:$PATH PITCHIN_DATA=/data PITCHIN_HOST=0.0.0.0 PITCHIN_PORT=8420

# Only Home Assistant's Supervisor gives these. Its /data belongs to root, so there bin/pitchin starts as root.
ARG BUILD_ARCH
ARG BUILD_VERSION
ARG FIRST_USER=${BUILD_ARCH:+0:0}
LABEL io.hass.type=app io.hass.arch=$BUILD_ARCH io.hass.version=$BUILD_VERSION
USER ${FIRST_USER:-1000:1000}

VOLUME /data
EXPOSE 8420
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PITCHIN_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["pitchin"]
CMD ["serve"]
