package dev.gavel.site.platform.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;

/**
 * GreenMail on loopback, behind a relay that adds what it lacks: STARTTLS, refusing a sender or a recipient, hanging,
 * and going down without losing its mail.
 */
public final class TestMailServer implements AutoCloseable {
    public enum Behaviour {
        WORKING,
        /** Accepts a connection and says nothing. */
        HANGING,
        /** Never ends its greeting, but never falls silent. */
        DRIPPING
    }

    public record Mail(MimeMessage message, String to, String subject, String body) {
        /** The path of the first link. */
        public String link() {
            var link = Pattern.compile(Pattern.quote(SITE) + "(/\\S*)").matcher(body);
            if (!link.find()) throw new AssertionError("No link in " + body);
            return link.group(1);
        }
    }

    /** The public address in the settings. Tests follow only the paths of links, on their own site. */
    public static final String SITE = "http://judge.example.org";

    private static final String USER = "gavel";
    private static final String PASSWORD = "pa${ss} #{word}";
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    private final GreenMail greenMail = new GreenMail(setup());
    private final Map<String, String> refusals = new ConcurrentHashMap<>();
    private final List<String> recipients = new CopyOnWriteArrayList<>();
    private final AtomicInteger connections = new AtomicInteger();
    private final SSLContext tls;
    private final boolean tlsAtOnce;
    private final int port;
    private volatile ServerSocket listener;
    private volatile Behaviour behaviour = Behaviour.WORKING;
    private volatile CountDownLatch together = new CountDownLatch(0);

    public TestMailServer() {
        this(null, false);
    }

    /** @param tlsAtOnce false to offer STARTTLS */
    TestMailServer(SSLContext tls, boolean tlsAtOnce) {
        this.tls = tls;
        this.tlsAtOnce = tlsAtOnce;
        greenMail.start();
        greenMail.setUser("login@example.org", USER, PASSWORD);
        port = listen(0);
    }

    public Map<String, String> settings() {
        return new HashMap<>(Map.of(
                "GAVEL_SMTP_HOST",
                "127.0.0.1",
                "GAVEL_SMTP_PORT",
                String.valueOf(port),
                "GAVEL_SMTP_SECURITY",
                tls == null ? "none" : tlsAtOnce ? "tls" : "starttls",
                "GAVEL_SMTP_USER",
                USER,
                "GAVEL_SMTP_PASSWORD",
                PASSWORD,
                "GAVEL_MAIL_FROM",
                "judge@example.org",
                "GAVEL_PUBLIC_URL",
                SITE));
    }

    public void behave(Behaviour next) {
        behaviour = next;
    }

    /** Answers so to a command that names this address. */
    public void refuse(String address, String reply) {
        refusals.put("<" + address + ">", reply);
    }

    public void refuseTheLogin() {
        greenMail.getUserManager().getUser(USER).setPassword("another");
    }

    /** Greets nobody until so many are connected. */
    public void waitFor(int clients) {
        together = new CountDownLatch(clients);
    }

    public void goDown() {
        try {
            listener.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Undoes every fault. */
    public void recover() {
        behaviour = Behaviour.WORKING;
        refusals.clear();
        greenMail.getUserManager().getUser(USER).setPassword(PASSWORD);
        if (listener.isClosed()) listen(port);
    }

    public int connections() {
        return connections.get();
    }

    /** In the order in which they were named. */
    public List<String> recipients() {
        return List.copyOf(recipients);
    }

    /** Oldest first. */
    public List<Mail> mailTo(String address) {
        return all().stream().filter(mail -> mail.to().equals(address)).toList();
    }

    public List<Mail> all() {
        return Stream.of(greenMail.getReceivedMessages())
                .map(TestMailServer::read)
                .toList();
    }

    @Override
    public void close() {
        goDown();
        greenMail.stop();
    }

    private static ServerSetup setup() {
        var setup = new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP).dynamicPort();
        setup.setServerStartupTimeout(60_000);
        return setup;
    }

    private static Mail read(MimeMessage message) {
        try {
            return new Mail(
                    message, InternetAddress.toString(message.getAllRecipients()), message.getSubject(), (String)
                            message.getContent());
        } catch (MessagingException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private int listen(int wanted) {
        try {
            var socket = new ServerSocket();
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(LOOPBACK, wanted));
            listener = socket;
            Thread.ofVirtual().start(() -> accept(socket));
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void accept(ServerSocket socket) {
        try {
            while (true) {
                Socket client = socket.accept();
                Behaviour now = behaviour;
                connections.incrementAndGet();
                Thread.ofVirtual().start(() -> serve(client, now));
            }
        } catch (IOException _) {
            // It was closed.
        }
    }

    private void serve(Socket client, Behaviour how) {
        try (client) {
            client.setTcpNoDelay(true);
            together.countDown();
            together.await();
            switch (how) {
                case WORKING -> relay(tlsAtOnce ? secured(client) : client);
                case HANGING -> client.getInputStream().readAllBytes();
                case DRIPPING -> {
                    while (true) {
                        say(client, "220-wait");
                        Thread.sleep(100);
                    }
                }
            }
        } catch (IOException | InterruptedException _) {
            // The client gave up.
        }
    }

    private void relay(Socket client) throws IOException {
        try (var server = new Socket(LOOPBACK, greenMail.getSmtp().getPort())) {
            server.setTcpNoDelay(true);
            BufferedReader replies = lines(server);
            BufferedReader commands = lines(client);
            say(client, reply(replies));
            boolean inData = false;
            for (String line; (line = commands.readLine()) != null; ) {
                String refusal = inData ? null : refusals.get(line.replaceFirst("^[A-Z ]+:", ""));
                if (refusal != null) {
                    say(client, refusal);
                } else if (!inData && line.equals("STARTTLS")) {
                    say(client, "220 Go ahead");
                    client = secured(client);
                    commands = lines(client);
                } else {
                    if (!inData && line.startsWith("RCPT")) recipients.add(line.replaceAll(".*<|>", ""));
                    say(server, line);
                    if (inData && !line.equals(".")) continue;
                    String reply = reply(replies);
                    inData = reply.startsWith("354");
                    boolean offer = tls != null && line.startsWith("EHLO");
                    say(client, offer ? reply.replace("250 ", "250-") + "\r\n250 STARTTLS" : reply);
                }
            }
        }
    }

    private Socket secured(Socket client) throws IOException {
        return tls.getSocketFactory().createSocket(client, null, true);
    }

    private static String reply(BufferedReader replies) throws IOException {
        String line = replies.readLine();
        if (line == null) throw new IOException("GreenMail hung up");
        return line.startsWith("-", 3) ? line + "\r\n" + reply(replies) : line;
    }

    private static BufferedReader lines(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    }

    private static void say(Socket socket, String line) throws IOException {
        socket.getOutputStream().write((line + "\r\n").getBytes(ISO_8859_1));
    }
}
