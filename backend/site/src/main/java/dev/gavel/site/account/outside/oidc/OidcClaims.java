package dev.gavel.site.account.outside.oidc;

import dev.gavel.site.account.outside.OutsidePerson;
import dev.gavel.site.account.outside.settings.OidcSettings;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a provider said of a person, in the ID token and at its UserInfo address. The token's word comes first.
 *
 * @param sources those two, in that order
 */
record OidcClaims(List<Map<String, Object>> sources) {
    OutsidePerson toPerson(OidcSettings provider) {
        String email = text("email");
        // A source's "verified" speaks only of that source's address.
        boolean verified = !email.isEmpty()
                && sources.stream()
                        .filter(source -> email.equals(source.get("email")) && source.get("email_verified") != null)
                        .findFirst()
                        .filter(source -> Boolean.TRUE.equals(source.get("email_verified")))
                        .isPresent();
        String name = text("name");
        return new OutsidePerson(
                provider.issuer(),
                text("sub"),
                text(provider.usernameClaim()),
                name.isBlank() ? text("given_name") + " " + text("family_name") : name,
                email,
                verified,
                provider.externalIdClaim().map(this::text).orElse(""),
                Set.copyOf(values(provider.groupsClaim())));
    }

    private String text(String claim) {
        return values(claim).stream().findFirst().orElse("");
    }

    private List<String> values(String claim) {
        return sources.stream()
                .flatMap(source -> Stream.ofNullable(find(source, claim)))
                .limit(1)
                .flatMap(value -> value instanceof Collection<?> list ? list.stream() : Stream.of(value))
                .filter(value -> value instanceof String || value instanceof Number || value instanceof Boolean)
                .map(String::valueOf)
                .toList();
    }

    /** A dot leads into an object, as in {@code realm_access.roles}, unless a claim has the whole name. */
    private static @Nullable Object find(Map<?, ?> claims, String name) {
        int dot = name.indexOf('.');
        if (dot < 0 || claims.containsKey(name)) return claims.get(name);
        return claims.get(name.substring(0, dot)) instanceof Map<?, ?> inner
                ? find(inner, name.substring(dot + 1))
                : null;
    }
}
