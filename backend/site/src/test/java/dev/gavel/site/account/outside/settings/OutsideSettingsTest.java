package dev.gavel.site.account.outside.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gavel.site.account.Role;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutsideSettingsTest {
    private static final Map<String, String> VALID = Map.of(
            "GAVEL_OIDC_MY_SCHOOL_ISSUER", "https://id.school.test/realms/a",
            "GAVEL_OIDC_MY_SCHOOL_CLIENT_ID", "gavel",
            "GAVEL_OIDC_MY_SCHOOL_CLIENT_SECRET", " ${secret} ",
            "GAVEL_LDAP_URL", "ldap://ldap.school.test",
            "GAVEL_LDAP_USER_BASE", "dc=school,dc=test");

    private static OutsideSettings with(String name, String value) {
        var environment = new HashMap<>(VALID);
        environment.put(name, value);
        return OutsideSettings.parse(environment);
    }

    @Test
    void readsAProviderAndADirectoryWithSafeDefaults() {
        OutsideSettings settings = with("GAVEL_PASSWORDS", "off");
        OidcSettings provider = settings.providers().getFirst();
        assertThat(provider.callbackPath()).isEqualTo("/login/oidc/my-school/callback");
        assertThat(provider.label()).isEqualTo("My school");
        assertThat(provider.clientSecret()).isEqualTo(" ${secret} ");
        assertThat(provider.scopes()).containsExactly("openid", "profile", "email");
        assertThat(provider.mayUse(URI.create("http://id.school.test/token"))).isFalse();
        assertThat(provider.mayUse(URI.create("http://127.0.0.1/token"))).isFalse();
        assertThat(settings.directory().orElseThrow().startTls()).isTrue();
        assertThat(settings.toString()).doesNotContain("secret");
        assertThat(with("GAVEL_LDAP_ALLOW_PLAIN", "true")
                        .directory()
                        .orElseThrow()
                        .isEncrypted())
                .isFalse();
    }

    @Test
    void withNoSettingThereIsNothingAndPasswordsCannotBeOff() {
        assertThat(OutsideSettings.parse(Map.of("PATH", "/bin", "GAVEL_LDAP_URL", ""))
                        .isEmpty())
                .isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OutsideSettings.parse(Map.of("GAVEL_PASSWORDS", "off")))
                .withMessageContaining("nobody could sign in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GAVEL_PASSWORDS | false | must be on or off
            GAVEL_OIDC_MY_SCHOOL_ALLOWED_GROUP | staff | is not a setting
            GAVEL_OIDC_ISSUER | https://id.school.test | is not a setting
            GAVEL_OIDC_OTHER_CLIENT_ID | gavel | GAVEL_OIDC_OTHER_ISSUER is missing
            GAVEL_OIDC_MY_SCHOOL_CLIENT_SECRET | '' | is missing
            GAVEL_OIDC_MY_SCHOOL_ISSUER | id.school.test | must be an address
            GAVEL_OIDC_MY_SCHOOL_ISSUER | http://id.school.test | must start with https
            GAVEL_OIDC_MY_SCHOOL_ISSUER | http://127.0.0.1.school.test | must start with https
            GAVEL_OIDC_MY_SCHOOL_ISSUER | https://a.test/.well-known/openid-configuration | must end before
            GAVEL_OIDC_MY_SCHOOL_ISSUER | https://accounts.google.com | say who may sign in
            GAVEL_OIDC_MY_SCHOOL_SCOPES | profile,email | spaces between
            GAVEL_OIDC_MY_SCHOOL_ADMIN_GROUPS | * | must name groups
            GAVEL_OIDC_MY_SCHOOL_ALLOWED_GROUPS | ; | names no group
            GAVEL_OIDC_MY_SCHOOL_TIMEOUT_SECONDS | 0 | from 1 to 60
            GAVEL_LDAP_BASE | dc=test | is not a setting
            GAVEL_LDAP_URL | ldaps://ldap.school.test/dc=test | must end after the host
            GAVEL_LDAP_BIND_DN | cn=gavel | must be set together
            GAVEL_LDAP_USER_FILTER | (uid=%s) | holds {0}
            GAVEL_LDAP_USER_FILTER | (&(uid={0}) | holds {0}
            GAVEL_LDAP_ADMIN_GROUPS | admins | whole names
            GAVEL_LDAP_ALLOW_PLAIN | yes | true or false
            """)
    void aMistakeIsNamed(String name, String value, String words) {
        assertThatIllegalArgumentException().isThrownBy(() -> with(name, value)).withMessageContaining(words);
    }

    @Property(seed = "13", tries = 3000)
    void anyValueIsReadOrRefusedByName(@ForAll("names") String name, @ForAll("values") String value) {
        try {
            assertThat(with(name, value).isEmpty()).isFalse();
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageStartingWith("GAVEL_");
        }
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(Stream.concat(
                        OidcSettings.KEYS.stream().map(key -> "GAVEL_OIDC_MY_SCHOOL_" + key),
                        LdapSettings.KEYS.stream().map(key -> "GAVEL_LDAP_" + key))
                .toList());
    }

    @Provide
    Arbitrary<String> values() {
        return Arbitraries.of(
                        "https://",
                        "ldap://",
                        "a",
                        "cn=",
                        "\\",
                        "#",
                        "\"",
                        "{0}",
                        "(",
                        ")",
                        ",",
                        ";",
                        ":",
                        "[",
                        "+",
                        " ",
                        "9",
                        "*")
                .list()
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            '', '', ADMIN, x, ADMIN
            '', '', AUTHOR, x, AUTHOR
            t, '', ADMIN, x, ADMIN
            t, '', AUTHOR, x, USER
            t, '', USER, t, AUTHOR
            '', a, AUTHOR, x, AUTHOR
            '', a, ADMIN, x, USER
            t, a, ADMIN, t, AUTHOR
            t, a, USER, a, ADMIN
            """)
    void onlyARoleThatHasGroupsFollowsThem(String authors, String admins, Role present, String group, Role expected) {
        var rules = new OutsideGroups(
                Set.of(), authors.isEmpty() ? Set.of() : Set.of(authors), admins.isEmpty() ? Set.of() : Set.of(admins));
        assertThat(rules.role(present, Set.of(group))).isEqualTo(expected);
    }
}
