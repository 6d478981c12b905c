# Any image with Python 3.11 or later and its venv module will do.
# To add a ruleset plug-in, build on top of this image: see "Deploying" in docs/operating.md.
ARG BASE_IMAGE=python:3.14-slim-trixie

FROM ${BASE_IMAGE} AS build
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY requirements/serve.txt requirements/build.txt requirements/
RUN python3 -m venv /opt/build \
 && python3 -m venv --without-pip /opt/hantei \
 && /opt/build/bin/pip install --no-deps --require-hashes -r requirements/build.txt \
 && /opt/build/bin/pip --python /opt/hantei/bin/python install --no-deps --require-hashes -r requirements/serve.txt
COPY pyproject.toml README.md LICENSE ./
COPY service service
COPY clients/typescript/src clients/typescript/src
RUN /opt/build/bin/pip wheel --no-deps --no-build-isolation --wheel-dir /wheels . \
 && /opt/build/bin/pip --python /opt/hantei/bin/python install --no-deps --no-index /wheels/*.whl

FROM ${BASE_IMAGE}
COPY --from=build /opt/hantei /opt/hantei
ENV PATH=/opt/hantei/bin:$PATH HANTEI_HOST=0.0.0.0 HANTEI_PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['HANTEI_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["hantei"]
CMD ["serve"]
