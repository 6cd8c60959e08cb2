spring:
  application:
    name: gavel
  main:
    banner-mode: "off"
    log-startup-info: false
  threads:
    virtual:
      enabled: true
  lifecycle:
    timeout-per-shutdown-phase: 10s
  datasource:
    hikari:
      maximum-pool-size: 16
      minimum-idle: 2
  jpa:
    open-in-view: false
    hibernate:
      ddl-auto: validate
  flyway:
    locations: classpath:db/migration
  session:
    timeout: 14d
    jdbc:
      initialize-schema: never
  thymeleaf:
    servlet:
      # A template that fails halfway then gives the error page, not half a page.
      produce-partial-output-while-processing: false
  mvc:
    formcontent:
      filter:
        # It would read the body of any PUT, of any size, before anyone has signed in.
        enabled: false
  servlet:
    multipart:
      # Above the limit on sheets, so that one that is too large is refused in its own words.
      max-file-size: 8MB
  web:
    resources:
      cache:
        cachecontrol:
          no-cache: true

server:
  shutdown: graceful
  compression:
    enabled: true
  # Only the proxies in GAVEL_TRUSTED_PROXIES are believed, whatever platform Spring Boot thinks it is on.
  forward-headers-strategy: none
  tomcat:
    use-relative-redirects: true
    # Each open live page holds a connection, and a contest's start brings them all at once.
    max-connections: 20000
    accept-count: 2000
    # A body that is refused unread is let run out, or its sender would see a broken connection and not the reason.
    max-swallow-size: 32MB

springdoc:
  api-docs:
    enabled: true
    path: /api/openapi.json
  swagger-ui:
    enabled: false
  paths-to-match: /api/v1/**
  default-produces-media-type: application/json

management:
  endpoints:
    access:
      default: none
  metrics:
    data:
      repository:
        autotime:
          # It would time each query, for metrics that we do not offer.
          enabled: false

logging:
  config: classpath:logback-site.xml
  pattern:
    console: "%d{yyyy-MM-dd HH:mm:ss} %-5level %msg%n%ex"
  level:
    root: warn
    # These warn of the public API document, and of every mistake that a client makes.
    org.springdoc: error
    org.springframework.web.servlet.mvc.support.DefaultHandlerExceptionResolver: error
    dev.gavel: info
