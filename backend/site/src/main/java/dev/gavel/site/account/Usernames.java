package dev.gavel.site.account;

import com.ibm.icu.text.Transliterator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Makes usernames for people who have none. A username is public, so it never holds an external id, the digits or the
 * domain of an address. One that is free now may be taken before it is used, and making the account then fails.
 */
@Component
public class Usernames {
    /** Starts the username of every erased account, and of no new one. */
    public static final String ERASED_PREFIX = "erased-";

    // Leaves room for the number that tells namesakes apart.
    private static final int MAX_STEM = 26;
    private static final int MIN_TELLING_LENGTH = 4;
    private static final String LAST_RESORT = "user";
    private static final Pattern NOT_LETTERS = Pattern.compile("[^a-z]+");
    private static final Pattern SUFFIX = Pattern.compile(",? (?:Jr|Sr|II|III|IV)\\.?$");
    private static final Pattern SYLLABIC = Pattern.compile("[\\p{IsHan}\\p{IsHangul}]");

    /**
     * What is known of a person; null for what is not.
     *
     * @param wish what another system calls them, which is kept if it makes a good username
     */
    public record Hints(
            @Nullable String wish,
            @Nullable String email,
            @Nullable String name,
            @Nullable String externalId) {
        /** Leaves out everything, which must not reach a log. */
        @Override
        public String toString() {
            return "Hints";
        }
    }

    /** Loaded on first use, because the rules for Chinese are large. */
    private static final class ToLatin {
        // The general rules for Cyrillic would make Žukov, and so Zukov, of Жуков.
        static final Transliterator RULES = Transliterator.getInstance("Russian-Latin/BGN; Any-Latin; Latin-ASCII");
    }

    private final JdbcClient db;

    Usernames(JdbcClient db) {
        this.db = db;
    }

    /** A free username, made of the wish, or else of the name, or else of the address. */
    public String suggest(
            @Nullable String wish, @Nullable String email, @Nullable String name, @Nullable String externalId) {
        return suggest(List.of(new Hints(wish, email, name, externalId)), List.of())
                .getFirst();
    }

    /** A different free username for each, in their order, and none of those to avoid. */
    public List<String> suggest(List<Hints> people, Collection<String> avoided) {
        if (people.isEmpty()) return List.of();
        List<String> stems = people.stream().map(Usernames::stem).toList();
        Set<String> taken = takenWith(stems);
        avoided.forEach(name -> taken.add(BulkAccounts.key(name)));
        taken.add(FirstAdmin.USERNAME);
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<String> made = new ArrayList<>();
        for (String stem : stems) {
            String candidate = stem;
            while (!taken.add(BulkAccounts.key(candidate))) {
                int number = lastNumbers.merge(BulkAccounts.key(stem), 2, (last, _) -> last + 1);
                candidate = StringUtils.left(stem, MAX_STEM) + number;
            }
            made.add(candidate);
        }
        return made;
    }

    /** Whether someone with this external id may be given this username without being asked, if it is free. */
    public static boolean isFit(String username, @Nullable String externalId) {
        return Accounts.objectionToNew(username).isEmpty()
                && !username.equalsIgnoreCase(FirstAdmin.USERNAME)
                && !reveals(username, externalId);
    }

    private static boolean reveals(String username, @Nullable String externalId) {
        if (externalId == null || externalId.isBlank()) return false;
        String id = BulkAccounts.key(externalId.strip());
        String key = BulkAccounts.key(username);
        // A short id, such as 7, is part of many a username by chance.
        if (id.length() < MIN_TELLING_LENGTH) return key.equals(id);
        // The login s1234567 gives away the id U01234567 too.
        String number = StringUtils.stripStart(StringUtils.getDigits(id), "0");
        return key.contains(id) || (number.length() >= MIN_TELLING_LENGTH && key.contains(number));
    }

    /** The username that the person gets if nobody has it. */
    static String stem(Hints person) {
        String wish = StringUtils.stripToEmpty(person.wish());
        return Stream.<Supplier<String>>of(
                        () -> wish, () -> ofName(person.name()), () -> ofAddress(person.email()), () -> ofAddress(wish))
                .map(Supplier::get)
                .filter(stem -> isFit(stem, person.externalId()))
                .findFirst()
                .orElse(LAST_RESORT);
    }

    /** Ada Lovelace gives alovelace. A Chinese or Korean name is kept whole, since few family names are in use. */
    private static String ofName(@Nullable String name) {
        if (name == null) return "";
        String start = SUFFIX.matcher(StringUtils.left(name, PersonalDetails.MAX_LENGTH))
                .replaceFirst("");
        List<String> words = Stream.of(StringUtils.split(inLatin(start)))
                .map(word -> NOT_LETTERS.matcher(word).replaceAll(""))
                .filter(word -> !word.isEmpty())
                .toList();
        boolean whole = words.size() < 2 || SYLLABIC.matcher(start).find();
        return StringUtils.left(
                whole ? String.join("", words) : words.getFirst().charAt(0) + words.getLast(), MAX_STEM);
    }

    /** Only letters: the digits of a campus address are often a student number. */
    private static String ofAddress(@Nullable String address) {
        if (address == null || !address.contains("@")) return "";
        String mailbox = StringUtils.substringBefore(StringUtils.substringBefore(address, '@'), '+');
        String stem = ofName(mailbox.replaceAll("[._]", " "));
        return stem.length() < 3 ? "" : stem;
    }

    private static String inLatin(String text) {
        if (StringUtils.isAsciiPrintable(text)) return text.toLowerCase(Locale.ROOT);
        return ToLatin.RULES.transliterate(text).toLowerCase(Locale.ROOT);
    }

    /** The usernames that are one of these stems, with or without a number. */
    private Set<String> takenWith(List<String> stems) {
        String[] keys = stems.stream()
                .flatMap(stem -> Stream.of(stem, StringUtils.left(stem, MAX_STEM)))
                .map(BulkAccounts::key)
                .distinct()
                .toArray(String[]::new);
        // A colon sorts just after the digits. OFFSET 0 keeps one range scan for each stem.
        return new HashSet<>(db.sql("""
                        SELECT key FROM unnest(?) AS stem, LATERAL (
                            SELECT lower(username COLLATE "C") AS key FROM account
                            WHERE lower(username COLLATE "C") >= stem AND lower(username COLLATE "C") < stem || ':'
                            OFFSET 0) AS near""").param(keys).query(String.class).set());
    }
}
