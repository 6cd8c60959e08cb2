package dev.gavel.site.account.outside.settings;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One OpenID Connect provider.
 *
 * @param name as in the site's addresses: {@code GAVEL_OIDC_MY_SCHOOL_*} gives {@code my-school}
 * @param allowPlain whether its addresses may be plain http beyond this machine
 */
public record OidcSettings(
        String name,
        String label,
        String issuer,
        String clientId,
        String clientSecret,
        List<String> scopes,
        String usernameClaim,
        Optional<String> externalIdClaim,
        String groupsClaim,
        OutsideGroups rules,
        boolean allowPlain,
        Duration timeout) {
    static final String PREFIX = "GAVEL_OIDC_";
    static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "ISSUER",
                            "CLIENT_ID",
                            "CLIENT_SECRET",
                            "SCOPES",
                            "USERNAME_CLAIM",
                            "EXTERNAL_ID_CLAIM",
                            "GROUPS_CLAIM"),
                    SettingGroup.COMMON.stream())
            .toList();

    /** Anyone in the world can get an account at these. The second is Microsoft's tenant for personal accounts. */
    private static final Pattern PUBLIC_ISSUERS = Pattern.compile(
            "https://(accounts\\.google\\.com|login\\.microsoftonline\\.com/9188040d-6c67-4c5b-b112-36a304b66dad)(/.*)?");

    static OidcSettings parse(String name, Map<String, String> environment) {
        var settings = new SettingGroup(PREFIX + name + "_", environment);
        URI issuer = settings.address("ISSUER", "https://id.example.edu/realms/school", "https", "http");
        if (issuer.getPath().contains("/.well-known/")) {
            throw settings.mistake("ISSUER", "must end before /.well-known/.");
        }
        if (PUBLIC_ISSUERS.matcher(issuer.toString()).matches()
                && settings.text("ALLOWED_GROUPS").isEmpty()) {
            throw settings.mistake(
                    "ALLOWED_GROUPS",
                    "is missing. Anyone can get an account at this provider, so say who may sign in, or * for all.");
        }
        String words = name.toLowerCase(Locale.ROOT);
        var provider = new OidcSettings(
                words.replace('_', '-'),
                settings.text("LABEL")
                        .orElse(name.charAt(0) + words.substring(1).replace('_', ' ')),
                issuer.toString(),
                settings.required("CLIENT_ID"),
                settings.secret("CLIENT_SECRET").orElseThrow(() -> settings.mistake("CLIENT_SECRET", "is missing.")),
                scopes(settings),
                settings.text("USERNAME_CLAIM").orElse("preferred_username"),
                settings.text("EXTERNAL_ID_CLAIM"),
                settings.text("GROUPS_CLAIM").orElse("groups"),
                OutsideGroups.parse(settings, (_, group) -> group),
                settings.flag("ALLOW_PLAIN"),
                settings.timeout());
        if (!provider.mayUse(issuer)) {
            throw settings.mistake(
                    "ISSUER", "must start with https://, unless " + settings.prefix() + "ALLOW_PLAIN is true.");
        }
        return provider;
    }

    private static List<String> scopes(SettingGroup settings) {
        String scopes = "openid " + settings.text("SCOPES").orElse("profile email");
        if (!scopes.matches("[ -~&&[^\"\\\\,;]]+"))
            throw settings.mistake("SCOPES", "must be words with spaces between.");
        return Pattern.compile(" +").splitAsStream(scopes).distinct().toList();
    }

    /** Whether secrets may travel to this address, which the provider may have named itself. */
    public boolean mayUse(URI address) {
        if ("https".equals(address.getScheme())) return true;
        return "http".equals(address.getScheme())
                && (allowPlain || (SettingGroup.isLoopback(address) && SettingGroup.isLoopback(URI.create(issuer))));
    }

    /** Where a sign-in with this provider begins. */
    public String path() {
        return "/login/oidc/" + name;
    }

    /** Each provider has its own, so that one's answer cannot pass for another's. */
    public String callbackPath() {
        return path() + "/callback";
    }

    /** Leaves out the secret. */
    @Override
    public String toString() {
        return name;
    }
}
