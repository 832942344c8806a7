FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /out/fitg ./cmd/fitg && mkdir -m 700 /out/data && mkdir -m 1777 /out/tmp

FROM scratch
# The certificates are for webhooks and for NATS over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /out/ /
USER 65532:65532
ENV PATH=/ FITG_ADDR=:8080 FITG_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["fitg"]
CMD ["serve"]
