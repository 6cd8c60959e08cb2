package dev.gavel.site.account.outside;

import dev.gavel.site.account.RandomSecrets;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a provider says of someone who has just proved themselves to it. A text that it did not give is empty.
 *
 * @param subject never changes, and is never given to anybody else
 */
public record OutsidePerson(
        String issuer,
        String subject,
        String username,
        String name,
        String email,
        boolean emailVerified,
        String externalId,
        Set<String> groups) {
    private static final int LONGEST = 255;

    public OutsidePerson {
        if (subject.isEmpty() || subject.length() > LONGEST || subject.contains("\0")) {
            throw new ProviderFailure("It gave an identity no usable id.");
        }
        username = tidied(username);
        name = tidied(name);
        email = tidied(email);
        externalId = tidied(externalId);
        groups = groups.stream().filter(group -> !group.contains("\0")).collect(Collectors.toUnmodifiableSet());
    }

    private static String tidied(String text) {
        return text.length() > LONGEST
                ? ""
                : text.replaceAll("[\\p{Cc}\\s]+", " ").strip();
    }

    /** What its owner knows the identity by. */
    public String label() {
        return Stream.of(username, email, name)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(subject);
    }

    /** Lets a form say which identity it showed, since another tab may have proved a different one meanwhile. */
    public String fingerprint() {
        return RandomSecrets.hash(issuer + " " + subject);
    }

    /** Leaves out whatever is personal. */
    @Override
    public String toString() {
        return "someone at " + issuer;
    }
}
