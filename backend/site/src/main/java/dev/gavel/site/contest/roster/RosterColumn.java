package dev.gavel.site.contest.roster;

import dev.gavel.site.platform.web.Cleaning;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a sheet can say of a person, and the headings that mean it. Moodle heads its columns in the teacher's language. */
enum RosterColumn {
    USERNAME("Username", "user login loginname account accountname handle userid nombredeusuario логин 用户名"),
    PASSWORD("Password", "pass passwd"),
    NAME("Name", "fullname realname displayname studentname"),
    FIRST_NAME("First name", "givenname forename"),
    LAST_NAME("Last name", "familyname surname"),
    EMAIL("Email", "emailaddress mail direccióndecorreo адресэлектроннойпочты 电子邮件地址"),
    EXTERNAL_ID(
            "External id",
            "studentid studentnumber studentno idnumber númerodeid iddeestudiante индивидуальныйномер 学号"),
    TEAM("Team", "teamname"),
    AFFILIATION("Affiliation", "institution organisation organization school university"),
    CATEGORY("Category", "division"),
    LOCATION("Location", "room seat hall"),
    UNOFFICIAL("Unofficial", "");

    /** A sheet needs one of these, or its people could not be found again. */
    static final List<RosterColumn> IDENTIFYING = List.of(USERNAME, EMAIL, EXTERNAL_ID);

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Map<String, RosterColumn> TRANSLATED_NAMES = Map.of(
            "nombre",
            FIRST_NAME,
            "имя",
            FIRST_NAME,
            "名",
            FIRST_NAME,
            "apellidos",
            LAST_NAME,
            "фамилия",
            LAST_NAME,
            "姓",
            LAST_NAME);
    private static final Map<String, RosterColumn> BY_HEADING = new HashMap<>(TRANSLATED_NAMES);

    static {
        for (RosterColumn column : values()) {
            BY_HEADING.put(bare(column.label), column);
            Cleaning.words(column.synonyms).forEach(synonym -> BY_HEADING.put(synonym, column));
        }
    }

    private final String label;
    private final String synonyms;

    /** @param synonyms with spaces between them, each as {@link #bare} writes it */
    RosterColumn(String label, String synonyms) {
        this.label = label;
        this.synonyms = synonyms;
    }

    public String label() {
        return label;
    }

    /** Letter case, spaces and punctuation do not matter. */
    static Optional<RosterColumn> headed(String heading) {
        return Optional.ofNullable(BY_HEADING.get(bare(heading)));
    }

    /** Such a column comes from a school's records, and not from our manual, so it is not meant for a scoreboard. */
    static boolean isTranslatedName(String heading) {
        return TRANSLATED_NAMES.containsKey(bare(heading));
    }

    static String bare(String heading) {
        return PUNCTUATION.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
