FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /out/abbot . \
 && install -d -o 65532 -g 65532 /out/data \
 && install -d -m 1777 /out/tmp \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /out/etc/ssl/certs/ca-certificates.crt

FROM scratch
COPY --from=build /out/ /
USER 65532:65532
VOLUME /data
WORKDIR /data
ENTRYPOINT ["/abbot"]
