#!/bin/sh
# sh examples/curl.sh http://HOST:PORT PICTURE, against `inkdigits serve --http-port PORT`.
set -e
curl --silent --fail-with-body --form "file=@$2" "$1/v1/read"
echo
curl --silent --fail-with-body --data '{"strokes": [[[0, 0], [60, 0], [20, 100]]]}' "$1/v1/read?model=cnn"
