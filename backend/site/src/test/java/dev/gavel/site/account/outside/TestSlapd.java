package dev.gavel.site.account.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gavel.testing.IntegrationTag;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.naming.directory.BasicAttribute;
import javax.naming.directory.BasicAttributes;
import javax.naming.directory.DirContext;
import javax.naming.directory.ModificationItem;
import org.springframework.ldap.core.LdapTemplate;
import org.springframework.ldap.core.support.LdapContextSource;
import org.springframework.ldap.support.LdapEncoder;
import org.springframework.ldap.support.LdapUtils;
import org.springframework.util.FileSystemUtils;

/** A real OpenLDAP server on loopback, with its files in a temporary folder. It ends with the tests' JVM. */
public final class TestSlapd {
    public static final String PEOPLE = "ou=people,dc=school,dc=test";
    public static final String GROUPS = "ou=groups,dc=school,dc=test";
    public static final String PASSWORD = "known to the directory";

    private static final String SEARCHER = "cn=gavel,dc=school,dc=test";
    private static final String SEARCHER_PASSWORD = "s3cret ${no.such.property}";

    private record Installation(Path program, Path schemas, Path modules) {
        Installation(String top, String program, String schemas, String modules) {
            this(Path.of(top, program), Path.of(top, schemas), Path.of(top, modules));
        }
    }

    private static TestSlapd shared;

    private final Installation installation = find();
    private final Path folder = Files.createTempDirectory("gavel-test-slapd");
    private final int port = freePort();
    private final int tlsPort = freePort();
    private final LdapTemplate admin;
    private Process process;

    public static synchronized TestSlapd shared() {
        IntegrationTag.require();
        try {
            if (shared == null) shared = new TestSlapd();
            return shared;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private TestSlapd() throws Exception {
        writeCertificate();
        writeConfiguration();
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            process.destroyForcibly().onExit().join();
            FileSystemUtils.deleteRecursively(folder.toFile());
        }));
        var connections = new LdapContextSource();
        connections.setUrl("ldap://127.0.0.1:" + port);
        connections.setUserDn(SEARCHER);
        connections.setPassword(SEARCHER_PASSWORD);
        connections.afterPropertiesSet();
        admin = new LdapTemplate(connections);
        add("dc=school,dc=test", "domain", Map.of("dc", "school"));
        add(PEOPLE, "organizationalUnit", Map.of("ou", "people"));
        add(GROUPS, "organizationalUnit", Map.of("ou", "groups"));
        for (String group : List.of("pupils", "teachers", "admins")) {
            add(group(group), "groupOfNames", Map.of("cn", group, "member", SEARCHER));
        }
    }

    public Map<String, String> settings(Map<String, String> more) {
        var settings = new HashMap<>(Map.of(
                "URL", "ldap://127.0.0.1:" + port,
                "LABEL", "School",
                "BIND_DN", SEARCHER,
                "BIND_PASSWORD", SEARCHER_PASSWORD,
                "USER_BASE", PEOPLE));
        settings.putAll(more);
        return settings.entrySet().stream()
                .collect(Collectors.toMap(it -> "GAVEL_LDAP_" + it.getKey(), Map.Entry::getValue));
    }

    /** Its certificate names localhost, and not 127.0.0.1. */
    public String url(String scheme, String host) {
        return scheme + "://" + host + ":" + (scheme.equals("ldaps") ? tlsPort : port);
    }

    public String caFile() {
        return folder.resolve("certificate.pem").toString();
    }

    public static String group(String name) {
        return "cn=" + name + "," + GROUPS;
    }

    private static String person(String uid) {
        return "uid=" + LdapEncoder.nameEncode(uid) + "," + PEOPLE;
    }

    public void addPerson(String uid, Map<String, ?> more, String... groups) {
        var attributes = new HashMap<String, Object>(
                Map.of("uid", uid, "cn", "Person " + uid, "sn", uid, "userPassword", PASSWORD));
        attributes.putAll(more);
        add(person(uid), "inetOrgPerson", attributes);
        for (String group : groups) join(uid, group);
    }

    public void join(String uid, String group) {
        changeMember(DirContext.ADD_ATTRIBUTE, uid, group);
    }

    public void leave(String uid, String group) {
        changeMember(DirContext.REMOVE_ATTRIBUTE, uid, group);
    }

    public void rename(String uid, String next) {
        admin.rename(LdapUtils.newLdapName(person(uid)), LdapUtils.newLdapName(person(next)));
    }

    public void remove(String uid) {
        admin.unbind(LdapUtils.newLdapName(person(uid)));
    }

    public void whileDown(Runnable test) throws IOException {
        process.destroy();
        process.onExit().join();
        try {
            test.run();
        } finally {
            start();
        }
    }

    /** The system still accepts its connections, and nothing answers them. */
    public void whileHanging(Runnable test) throws Exception {
        run("kill", "-STOP", String.valueOf(process.pid()));
        try {
            test.run();
        } finally {
            run("kill", "-CONT", String.valueOf(process.pid()));
        }
    }

    private void changeMember(int change, String uid, String group) {
        var item = new ModificationItem(change, new BasicAttribute("member", person(uid)));
        admin.modifyAttributes(group(group), new ModificationItem[] {item});
    }

    private void add(String dn, String objectClass, Map<String, ?> values) {
        var attributes = new BasicAttributes("objectClass", objectClass, true);
        attributes.get("objectClass").add("extensibleObject");
        values.forEach(attributes::put);
        admin.bind(LdapUtils.newLdapName(dn), null, attributes);
    }

    private void start() throws IOException {
        Path log = folder.resolve("slapd.log");
        String urls = url("ldap", "127.0.0.1") + " " + url("ldaps", "127.0.0.1");
        var slapd = new ProcessBuilder(
                        installation.program().toString(), "-d", "none", "-f", folder + "/slapd.conf", "-h", urls)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        slapd.environment().put("LD_LIBRARY_PATH", installation.modules().toString());
        process = slapd.start();
        await().atMost(Duration.ofMinutes(1)).until(() -> !process.isAlive() || answers());
        assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
    }

    private boolean answers() {
        try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Like Active Directory, it has an objectGUID, and lets a name with no password bind as nobody. */
    private void writeConfiguration() throws IOException {
        String modules = Stream.of("back_mdb", "memberof")
                .map(name -> installation.modules().resolve(name + ".so"))
                .filter(Files::exists)
                .map(module -> "moduleload \"" + module + "\"")
                .collect(Collectors.joining("\n"));
        Files.writeString(folder.resolve("slapd.conf"), """
                include "%1$s/core.schema"
                include "%1$s/cosine.schema"
                include "%1$s/inetorgperson.schema"
                attributetype (1.2.840.113556.1.4.2 NAME 'objectGUID' SYNTAX 1.3.6.1.4.1.1466.115.121.1.40 SINGLE-VALUE)
                %2$s
                TLSCertificateFile "%3$s/certificate.pem"
                TLSCertificateKeyFile "%3$s/key.pem"
                allow bind_anon_dn
                database mdb
                dbnosync
                directory "%3$s"
                suffix "dc=school,dc=test"
                rootdn "%4$s"
                rootpw "%5$s"
                access to attrs=userPassword by anonymous auth
                access to * by * read
                overlay memberof
                """.formatted(
                        installation.schemas(), modules, folder, SEARCHER, SEARCHER_PASSWORD));
    }

    private void writeCertificate() throws Exception {
        Path store = folder.resolve("keys.p12");
        var keytool = new ArrayList<>(
                List.of(System.getProperty("java.home") + "/bin/keytool", "-keystore", store.toString()));
        keytool.addAll(List.of(
                "-genkeypair -alias slapd -keyalg RSA -keysize 2048 -storepass secret -dname CN=localhost -ext san=dns:localhost"
                        .split(" ")));
        run(keytool.toArray(String[]::new));
        KeyStore keys = KeyStore.getInstance(store.toFile(), "secret".toCharArray());
        writePem("certificate.pem", "CERTIFICATE", keys.getCertificate("slapd").getEncoded());
        writePem(
                "key.pem",
                "PRIVATE KEY",
                keys.getKey("slapd", "secret".toCharArray()).getEncoded());
    }

    private void writePem(String file, String kind, byte[] content) throws IOException {
        String text = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        Files.writeString(
                folder.resolve(file), "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted(kind, text));
    }

    private static void run(String... command) throws Exception {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = process.inputReader().readAllAsString();
        assertThat(process.waitFor()).as(output).isZero();
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Debian's, as {@code ./gavel test} unpacks it or as it is installed, or else Homebrew's. */
    private static Installation find() {
        String home = System.getenv().getOrDefault("XDG_DATA_HOME", System.getProperty("user.home") + "/.local/share");
        Stream<Installation> debian = Stream.of("/opt/gavel/slapd", home + "/gavel/slapd", "/")
                .map(top -> new Installation(top, "usr/sbin/slapd", "etc/ldap/schema", "usr/lib/ldap"));
        Stream<Installation> homebrew = Stream.of("/opt/homebrew", "/usr/local")
                .map(top -> new Installation(
                        top, "opt/openldap/libexec/slapd", "etc/openldap/schema", "opt/openldap/libexec/openldap"));
        return Stream.concat(debian, homebrew)
                .filter(it -> Files.isExecutable(it.program()))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException("The tests of LDAP need slapd. ./gavel test installs it."));
    }
}
