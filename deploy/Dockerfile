# From the repository's root: docker build --file deploy/Dockerfile --tag inkdigits .
# The full image has the C++ compiler for pyclipper, which has no wheel for Python 3.15.
FROM python:3.15 AS build
COPY . /source
RUN python -m venv /app && /app/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.15-slim
COPY --from=build /app /app
USER 65532
ENV INKDIGITS_HOME=/data
EXPOSE 50051
# It refuses to start until it is given TLS and a token, or --insecure.
ENTRYPOINT ["/app/bin/inkdigits", "serve", "--host", "0.0.0.0"]
