package dev.gavel.site.account;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is behind an account. Only its owner and the staff concerned may see this. Null stands for none.
 *
 * @param emailVerified whether the owner has proved to read that mailbox; an unverified address opens nothing
 * @param externalId what another system calls the person, such as a student number
 * @param language the tag of the language that the owner chose
 */
public record PersonalDetails(
        @Nullable String name,
        @Nullable String email,
        boolean emailVerified,
        @Nullable String externalId,
        @Nullable String language) {
    public static final PersonalDetails NONE = new PersonalDetails(null, null, false, null, null);

    /** Of a name and of an external id. */
    public static final int MAX_LENGTH = 100;

    private static final int MAX_EMAIL_LENGTH = 254;
    private static final String WORD = "[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+";
    private static final String LABEL = "[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?";
    // ASCII only: every mail server takes it, and no address can pass for another.
    private static final Pattern EMAIL =
            Pattern.compile(WORD + "(?:\\." + WORD + ")*@" + LABEL + "(?:\\." + LABEL + ")+");

    public static boolean isEmail(String text) {
        return text.length() <= MAX_EMAIL_LENGTH && EMAIL.matcher(text).matches();
    }

    public Optional<String> verifiedEmail() {
        return Optional.ofNullable(emailVerified ? email : null);
    }

    /** The name, id and address that there are, on one line. */
    public String summary() {
        return Stream.of(name, externalId, email).filter(Objects::nonNull).collect(Collectors.joining(" · "));
    }

    /** Leaves out everything, which must not reach a log. */
    @Override
    public String toString() {
        return "PersonalDetails";
    }
}
