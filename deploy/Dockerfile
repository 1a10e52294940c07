# From the clone's root: docker build -f deploy/Dockerfile -t hauptschlag .

FROM python:3.13-slim AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv /opt/hauptschlag \
    && /opt/hauptschlag/bin/pip install --no-cache-dir --no-deps --only-binary :all: -r requirements.txt
COPY . .
RUN /opt/hauptschlag/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home hauptschlag \
    && install --directory --owner hauptschlag --mode 700 /data
COPY --from=build /opt/hauptschlag /opt/hauptschlag
ENV PATH=/opt/hauptschlag/bin:$PATH HAUPTSCHLAG_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["hauptschlag"]
CMD ["serve", "--host", "0.0.0.0"]
