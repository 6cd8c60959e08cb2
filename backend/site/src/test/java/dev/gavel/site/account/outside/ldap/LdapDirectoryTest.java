package dev.gavel.site.account.outside.ldap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.TestSlapd;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("integration")
class LdapDirectoryTest {
    private static final TestSlapd SLAPD = TestSlapd.shared();

    private static LdapDirectory directory(Map<String, String> settings) {
        return new LdapDirectory(
                OutsideSettings.parse(SLAPD.settings(settings)).directory().orElseThrow());
    }

    private static Optional<OutsidePerson> signIn(LdapDirectory directory, String name, String password) {
        return directory.bind(directory.find(name).orElseThrow(), password);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ldaps", "ldap"})
    void tlsChecksTheCertificateAndTheHostAndStillThePassword(String scheme) {
        String name = "over-" + scheme;
        SLAPD.addPerson(name, Map.of());
        LdapDirectory trusting = directory(Map.of("URL", SLAPD.url(scheme, "localhost"), "CA_FILE", SLAPD.caFile()));
        assertThat(signIn(trusting, name, TestSlapd.PASSWORD)).isPresent();
        assertThat(signIn(trusting, name, "wrong")).isEmpty();
        assertThat(signIn(trusting, name, "")).isEmpty();

        LdapDirectory misnamed = directory(Map.of(
                "URL", SLAPD.url(scheme, "127.0.0.1"), "CA_FILE", SLAPD.caFile(), "BIND_DN", "", "BIND_PASSWORD", ""));
        assertThatThrownBy(() -> misnamed.find(name))
                .isInstanceOf(ProviderFailure.class)
                .hasMessageContaining("127.0.0.1");
    }

    @Test
    void aCertificateThatNobodyVouchesForIsRefused() {
        assertThatThrownBy(directory(Map.of("URL", SLAPD.url("ldaps", "localhost")))::checkBind)
                .isInstanceOf(ProviderFailure.class)
                .hasMessageContaining("certification path");
    }

    @Test
    void aWrongPasswordOfTheSearchersIsNotTheUsersFault() {
        assertThatThrownBy(() -> directory(Map.of("BIND_PASSWORD", "wrong")).find("anyone"))
                .isInstanceOf(ProviderFailure.class)
                .hasMessageContaining("Invalid Credentials");
    }

    @Test
    void groupsAreFoundByASearchWhateverANameHolds() {
        String name = "o'hara, j/k (*) $1";
        SLAPD.addPerson(name, Map.of(), "teachers");
        LdapDirectory directory = directory(Map.of("GROUP_BASE", TestSlapd.GROUPS, "BIND_DN", "", "BIND_PASSWORD", ""));
        assertThat(signIn(directory, name, TestSlapd.PASSWORD).orElseThrow().groups())
                .containsExactly(TestSlapd.group("teachers"));
    }

    @Test
    void aBinaryIdKeepsEveryByteAndAnEntryWithoutOneIsRefused() {
        SLAPD.addPerson("with-guid", Map.of("objectGUID", new byte[] {0, -1, -128, 65}));
        SLAPD.addPerson("without-guid", Map.of());
        LdapDirectory directory = directory(Map.of("ID_ATTRIBUTE", "objectGUID"));
        assertThat(directory.find("with-guid").orElseThrow().id()).isEqualTo("00ff8041");
        assertThatThrownBy(() -> directory.find("without-guid")).hasMessageContaining("GAVEL_LDAP_ID_ATTRIBUTE");
    }
}
