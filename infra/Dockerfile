# One image for every service: docker build -f infra/Dockerfile -t crownhead .
FROM node:22-bookworm-slim AS base
WORKDIR /app
COPY package.json package-lock.json .npmrc ./

FROM base AS build
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM base
# The optional packages include the embedded Postgres, which a service has no use for.
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /var/lib/crownhead/keys \
  && install -d -o node -g node /var/lib/crownhead/passwords /var/lib/crownhead/grafana
COPY infra/compose/create-passwords.sh infra/compose/
COPY prisma/migrations prisma/migrations
COPY --from=build /app/dist dist

ENV NODE_ENV=production \
  CROWNHEAD_HOST=0.0.0.0 \
  CROWNHEAD_PORT=3000 \
  CROWNHEAD_KEYS=/var/lib/crownhead/keys
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.CROWNHEAD_PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/crownhead.js"]
CMD ["serve", "gateway"]
