package dev.gavel.site.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Asks for any address as one caller: pages with their session, and the API with their password. */
record Crawler(Client pages, Client api) {
    /** Events that another always follows at once. */
    private static final Set<String> PRELUDES = Set.of("now", "countdown", "pinned");

    private static final int AT_ONCE = 4;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The replies by address. */
    Map<String, Reply> read(List<String> addresses) {
        Map<String, Reply> replies = new TreeMap<>();
        addresses.stream()
                .gather(Gatherers.mapConcurrent(AT_ONCE, address -> Map.entry(address, read(address))))
                .forEach(reply -> replies.put(reply.getKey(), reply.getValue()));
        return replies;
    }

    /** Of an event stream, what it sends at once; of a zip, its files. */
    Reply read(String address) {
        try {
            var response = HTTP.send(client(address).request(address).build(), BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                String type = response.headers().firstValue("Content-Type").orElse("");
                String text = type.startsWith("text/event-stream") ? opening(body) : text(body.readAllBytes());
                return new Reply(response.statusCode(), response.headers(), text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    Reply write(String method, String address) {
        return client(address).send(method, address, "application/json", "{}".getBytes(UTF_8));
    }

    private Client client(String address) {
        return address.startsWith("/api/") ? api : pages;
    }

    private static String text(byte[] body) throws IOException {
        var files = new StringBuilder();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(body))) {
            for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
                files.append(file.getName()).append('\n').append(new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files.isEmpty() ? new String(body, UTF_8) : files.toString();
    }

    private static String opening(InputStream events) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(events, UTF_8));
        var text = new StringBuilder();
        String name = "";
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.isEmpty() && !PRELUDES.contains(name)) break;
            if (line.startsWith("event: ")) name = line.substring("event: ".length());
            text.append(line).append('\n');
        }
        return text.toString();
    }
}
