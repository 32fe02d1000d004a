# From the repository's root: docker build --file deploy/Dockerfile --tag reunion .
FROM node:24-slim AS build
COPY . /source
RUN /source/deploy/assemble.sh /app

FROM node:24-slim
COPY --from=build /app /app
RUN ln -s /app/apps/cli/dist/main.js /usr/local/bin/reunion && install -d -o node -g node /data
# Without a fixed threshold, glibc keeps the memory of decoded photos.
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data MODELS_DIR=/data/models MALLOC_MMAP_THRESHOLD_=131072
USER 1000:1000
WORKDIR /data
EXPOSE 3000
ENTRYPOINT ["reunion"]
CMD ["start"]
