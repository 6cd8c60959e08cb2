package dev.gavel.site.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpCookie;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Real HTTP to the site. It keeps cookies and sends the CSRF token as a page would; it follows no redirect. */
public final class Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Map<String, HttpClient> BOUND = new ConcurrentHashMap<>();

    private final String site;
    private final HttpClient http;
    private final Map<String, String> headers = new HashMap<>();
    private final Map<String, String> cookies = new HashMap<>();
    private String csrfToken;

    public record Reply(int status, HttpHeaders headers, String body) {
        public String header(String name) {
            return headers.firstValue(name).orElse(null);
        }

        public String location() {
            return header("Location").replaceFirst("^https?://[^/]+", "");
        }

        public JsonNode json() {
            return JsonMapper.shared().readTree(body);
        }

        public Document html() {
            return Jsoup.parse(body);
        }

        /** The text of the elements that a CSS selector finds. */
        public String text(String selector) {
            return html().select(selector).text();
        }
    }

    public Client(String site) {
        this(site, HTTP);
    }

    private Client(String site, HttpClient http) {
        this.site = site;
        this.http = http;
    }

    /** A copy, with the same cookies and headers, that connects from another loopback address, such as 127.0.0.2. */
    public Client from(String address) {
        var copy = new Client(
                site,
                BOUND.computeIfAbsent(
                        address,
                        _ -> HttpClient.newBuilder()
                                .version(HttpClient.Version.HTTP_1_1)
                                .localAddress(InetAddress.ofLiteral(address))
                                .build()));
        copy.headers.putAll(headers);
        copy.cookies.putAll(cookies);
        return copy;
    }

    /** A reply whose body stays open. */
    public HttpResponse<Stream<String>> stream(String path) throws IOException, InterruptedException {
        return http.send(request(path).build(), BodyHandlers.ofLines());
    }

    /** Sends this header with every later request. */
    public Client header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    public Client basic(String username, String password) {
        byte[] pair = (username + ":" + password).getBytes(UTF_8);
        return header("Authorization", "Basic " + Base64.getEncoder().encodeToString(pair));
    }

    public Client signIn(String username, String password) {
        Reply reply = post("/login", Map.of("username", username, "password", password));
        assertThat(reply.status()).as("signing in: %s", reply.text(".alert")).isEqualTo(302);
        return this;
    }

    public Reply get(String path) {
        return send(request(path).GET());
    }

    /** Loads the page that a redirect names. */
    public Reply follow(Reply redirect) {
        assertThat(redirect.status()).as(redirect.text("main")).isBetween(302, 303);
        return get(redirect.location());
    }

    public Reply post(String path, Map<String, ?> form) {
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "="
                        + URLEncoder.encode(field.getValue().toString(), UTF_8))
                .collect(Collectors.joining("&"));
        return send("POST", path, "application/x-www-form-urlencoded", body.getBytes(UTF_8));
    }

    public Reply postJson(String path, Object body) {
        return send("POST", path, "application/json", JsonMapper.shared().writeValueAsBytes(body));
    }

    public Reply upload(String path, String field, String filename, byte[] content) {
        var body = new ByteArrayOutputStream();
        body.writeBytes("--gavel-part\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n"
                .formatted(field, filename)
                .getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes("\r\n--gavel-part--\r\n".getBytes(UTF_8));
        return send("POST", path, "multipart/form-data; boundary=gavel-part", body.toByteArray());
    }

    public Reply send(String method, String path, String contentType, byte[] body) {
        if (csrfToken == null && !path.startsWith("/api/")) {
            csrfToken = get("/register").html().select("meta[name=csrf-token]").attr("content");
        }
        var request = request(path).header("Content-Type", contentType);
        if (csrfToken != null) request.header("X-XSRF-TOKEN", csrfToken);
        return send(request.method(method, BodyPublishers.ofByteArray(body)));
    }

    /** A request with this client's cookies and headers, and no CSRF token. */
    public HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(URI.create(site + path));
        headers.forEach(request::header);
        if (!cookies.isEmpty()) {
            request.header(
                    "Cookie", cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
        }
        return request;
    }

    public Reply send(HttpRequest.Builder request) {
        try {
            var response = http.send(request.build(), BodyHandlers.ofString());
            for (String line : response.headers().allValues("Set-Cookie")) {
                HttpCookie cookie = HttpCookie.parse(line).getFirst();
                cookies.put(cookie.getName(), cookie.getValue());
                if (cookie.getName().equals("XSRF-TOKEN")) csrfToken = null;
            }
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
