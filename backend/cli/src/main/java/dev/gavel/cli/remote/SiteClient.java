package dev.gavel.cli.remote;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a site's API as the owner of a token. */
public final class SiteClient implements AutoCloseable {
    /** The site cannot be reached, or refuses. The message is for the user. */
    public static sealed class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Failure(String message) {
            super(message);
        }
    }

    /** It refuses this upload, and may take others. */
    public static final class TooLarge extends Failure {
        private static final long serialVersionUID = 1;

        TooLarge(String message) {
            super(message);
        }
    }

    private final String origin;
    private final String token;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    public SiteClient(String origin, String token) {
        this.origin = origin;
        this.token = token;
    }

    public String origin() {
        return origin;
    }

    public JsonNode get(String path) {
        return send(request(path).timeout(Duration.ofMinutes(1)));
    }

    public JsonNode postZip(String path, Path zip) throws FileNotFoundException {
        return send(
                request(path).header("Content-Type", "application/zip").POST(HttpRequest.BodyPublishers.ofFile(zip)));
    }

    JsonNode post(String path, String contentType, HttpRequest.BodyPublisher body) {
        return send(request(path).header("Content-Type", contentType).POST(body));
    }

    public HttpResponse<InputStream> download(String path) {
        return open(request(path).header("Accept", "application/zip"), "zip");
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(origin + "/api/v1" + path))
                .header("Authorization", "Bearer " + token)
                .header("Accept", "application/json");
    }

    private JsonNode send(HttpRequest.Builder request) {
        return JsonMapper.shared().readTree(open(request, "json").body());
    }

    /** A successful reply of that type. */
    private HttpResponse<InputStream> open(HttpRequest.Builder request, String type) {
        try {
            HttpResponse<InputStream> response = http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            String given = response.headers().firstValue("Content-Type").orElse("");
            if (given.contains(type) && response.statusCode() / 100 == 2) return response;
            try (InputStream body = response.body()) {
                String detail = given.contains("json")
                        ? JsonMapper.shared().readTree(body).path("detail").asString("")
                        : "Is that the site's address?";
                if (response.statusCode() == HttpURLConnection.HTTP_ENTITY_TOO_LARGE) throw new TooLarge(detail);
                throw new Failure(origin + " answered with status " + response.statusCode() + ". " + detail);
            }
        } catch (IOException e) {
            throw new Failure(
                    "Cannot reach " + origin + ": " + Objects.toString(e.getMessage(), "nothing answers there")
                            + ". Start the site, or give its address with --site.");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Failure("Interrupted.");
        }
    }

    @Override
    public void close() {
        http.close();
    }
}
