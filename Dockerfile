FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home cardshed \
    && install -d -o cardshed -g cardshed -m 700 /data

COPY requirements.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt
COPY . /src
# The context has no .git to take the version from.
ARG VERSION=
# requirements-dev.txt has the pins of the extras.
RUN SETUPTOOLS_SCM_PRETEND_VERSION="$VERSION" pip install --no-cache-dir -c /src/requirements-dev.txt '/src[postgresql]'

USER cardshed
# Compile the search now, so that a new container's bots play at full strength at once.
RUN python -c "from cardshed.workers.bots import search; search.prepare()"

ENV CARDSHED_HOST=0.0.0.0 CARDSHED_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; p = os.getenv('CARDSHED_PORT', ''); r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/readyz' % (p if p.isdigit() else 8000))"]
ENTRYPOINT ["cardshed"]
CMD ["serve"]
