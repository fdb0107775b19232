#!/bin/sh
# sh examples/grpcurl.sh HOST:PORT. Reflection supplies the schema.
set -e
grpcurl -plaintext "$1" grpc.health.v1.Health/Check
grpcurl -plaintext "$1" describe inference.GRPCInferenceService
grpcurl -plaintext -d '{"ink": {"drawing": {"strokes": [{"coordinates": [0, 0, 60, 0, 20, 100]}]}}}' \
    "$1" inkdigits.v1.RecognizerService/Read
