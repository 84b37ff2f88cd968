# From the top of the repository: docker build --file deploy/Dockerfile --tag karibu .

FROM python:3.13-bookworm AS build
# Compiling the engines takes a few minutes. With 1 here they stay plain Python, and the bots are weaker.
ARG KARIBU_UNCOMPILED=0
WORKDIR /source
COPY . .
RUN python -m venv /opt/karibu \
    && /opt/karibu/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgresql]"

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /data karibu \
    && install --directory --owner karibu --mode 700 /data
COPY --from=build /opt/karibu /opt/karibu
ENV PATH=/opt/karibu/bin:$PATH KARIBU_DATA=/data
USER karibu
WORKDIR /data
VOLUME /data
EXPOSE 8642
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8642/api/health')"]
ENTRYPOINT ["karibu"]
CMD ["serve", "--host", "0.0.0.0"]
