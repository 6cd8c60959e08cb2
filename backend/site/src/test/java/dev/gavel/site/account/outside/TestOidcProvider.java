package dev.gavel.site.account.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import dev.gavel.testing.IntegrationTag;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** A real provider, npm's {@code oidc-provider}. One process serves all three, and ends with the tests' JVM. */
public record TestOidcProvider(String name, String issuer) {
    /** It has what a placeholder, a form or a Basic header would each get wrong. */
    public static final String SECRET = "s3cret ${no.such.property} +:%";

    private static final List<String> NAMES = List.of("campus", "partner", "flaky");
    private static final Process SERVER = start();
    private static final List<String> ISSUERS = readIssuers();

    public static TestOidcProvider named(String name) {
        return new TestOidcProvider(name, ISSUERS.get(NAMES.indexOf(name)));
    }

    public Map<String, String> settings(Map<String, String> more) {
        var settings = new HashMap<>(Map.of("ISSUER", issuer, "CLIENT_ID", "gavel", "CLIENT_SECRET", SECRET));
        settings.putAll(more);
        return settings.entrySet().stream()
                .collect(Collectors.toMap(
                        it -> "GAVEL_OIDC_" + name.toUpperCase(Locale.ROOT) + "_" + it.getKey(), Map.Entry::getValue));
    }

    /** Registers the site, and ends any fault. */
    public void serve(String site) {
        control(Map.of("redirect", site + "/login/oidc/" + name + "/callback", "fault", "", "codeSeconds", 60));
    }

    public void person(String subject, Map<String, ?> claims) {
        control(Map.of("people", Map.of(subject, claims)));
    }

    /** Takes fail, hang, flood or forge, and then a path. */
    public void fault(String fault) {
        control(Map.of("fault", fault));
    }

    public void codesLast(int seconds) {
        control(Map.of("codeSeconds", seconds));
    }

    /** Signs in at the address that the site sent a browser to, and returns the site's path that it is sent back to. */
    public String authorize(String address, String subject) {
        var browser = new Client(issuer);
        Reply form = browser.get(address.substring(issuer.length()));
        assertThat(form.location()).as(form.body()).startsWith("/interaction/");
        return browser.follow(browser.get(form.location() + "?login=" + subject))
                .location();
    }

    /** The whole way there and back. Returns the site's last answer. */
    public Reply signIn(Client client, String subject) {
        return client.get(
                authorize(client.get("/login/oidc/" + name + "?link=1").header("Location"), subject));
    }

    private void control(Map<String, ?> changes) {
        var client = new Client(issuer);
        Reply reply = client.send(client.request("/control")
                .POST(HttpRequest.BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(changes))));
        assertThat(reply.status()).isEqualTo(200);
    }

    private static Process start() {
        IntegrationTag.require();
        try {
            Path folder = Files.createDirectories(Path.of("target", "oidc-provider"));
            for (String file : List.of("package.json", "package-lock.json", "server.js")) {
                try (InputStream source = TestOidcProvider.class.getResourceAsStream("/oidc-provider/" + file)) {
                    Files.write(folder.resolve(file), source.readAllBytes());
                }
            }
            install(folder);
            var command = new ArrayList<>(List.of("node", "server.js", SECRET));
            command.addAll(NAMES);
            return new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectError(folder.resolve("errors.log").toFile())
                    .start();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(
                    "The tests of signing in need node and npm. ./gavel test installs them.", e);
        }
    }

    private static void install(Path folder) throws IOException, InterruptedException {
        Process npm = new ProcessBuilder("npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(npm.getInputStream().readAllBytes(), UTF_8);
        assertThat(npm.waitFor()).as(output).isZero();
    }

    private static List<String> readIssuers() {
        String line = SERVER.inputReader()
                .lines()
                .filter(it -> it.startsWith("issuers "))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("See target/oidc-provider/errors.log"));
        return List.of(line.substring("issuers ".length()).split(" "));
    }
}
