# Build from the repository's root: docker build -f deploy/Dockerfile -t gamehall .
FROM python:3.14-slim AS build
RUN python -m venv /opt/gamehall
COPY requirements.txt /source/
RUN /opt/gamehall/bin/pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN /opt/gamehall/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.14-slim
RUN useradd --system gamehall && install -d -m 0700 -o gamehall /data
COPY --from=build /opt/gamehall /opt/gamehall
ENV PATH=/opt/gamehall/bin:$PATH GAMEHALL_DATA_DIR=/data PYTHONUNBUFFERED=1
USER gamehall
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/readyz')"]
CMD ["gamehall", "serve", "--host", "0.0.0.0", "--server", "uvicorn"]
