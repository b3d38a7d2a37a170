# One image for all four servers. docker-compose.yml gives each its command.

# The full image has a compiler, for the packages that have no wheel on some processors.
FROM python:3.10-bookworm AS build
ENV UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
RUN pip install --no-cache-dir uv && uv venv --python 3.10 /opt/sofra
COPY requirements/run.txt requirements/
RUN uv pip install --python /opt/sofra --requirement requirements/run.txt
COPY . .
RUN uv pip install --python /opt/sofra --no-deps .

FROM python:3.10-slim-bookworm
COPY --from=build /opt/sofra /opt/sofra
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home sofra && install -d -o sofra -g sofra -m 700 /secrets
USER 10001
WORKDIR /home/sofra
ENV PATH=/opt/sofra/bin:$PATH
RUN sofra train
EXPOSE 5005
CMD ["sofra", "up", "--host", "0.0.0.0"]
