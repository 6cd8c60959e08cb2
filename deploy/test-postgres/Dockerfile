# Stands in for the postgres image where scripts/test-compose cannot pull it. It is not for production.
ARG BASE=debian:trixie-slim
FROM ${BASE}
RUN mkdir /etc/postgresql-common \
 && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.conf \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends postgresql \
 && rm -rf /var/lib/apt/lists/* \
 && ln -s /usr/lib/postgresql/*/bin /opt/postgres
ENV PATH=/opt/postgres:/usr/bin:/bin PGDATA=/var/lib/postgresql/data LANG=C.UTF-8
COPY start /usr/local/bin/start
USER postgres
STOPSIGNAL SIGINT
ENTRYPOINT ["/usr/local/bin/start"]
