package dev.gavel.site.contest.imports.files;

import java.util.Locale;
import java.util.Optional;

/**
 * An entry of organizations.json, or what a row of teams.tsv says of its institution.
 *
 * @param id empty only for such a row
 * @param country three letters, as in ISO 3166-1
 */
public record ListedOrganization(
        String place, String id, String formalName, String shortName, String icpcId, String country) {

    static Optional<ListedOrganization> read(Fields fields, Remarks remarks) {
        // These refer to files, which are found by their names.
        fields.passOver("logo", "country_flag");
        var organization = new ListedOrganization(
                fields.place(),
                fields.requiredId("id"),
                fields.name("formal_name", "name"),
                fields.name("short_name", "shortname", "name"),
                fields.foreignId("icpc_id"),
                country(fields, remarks));
        return organization.id.isEmpty() ? Optional.empty() : Optional.of(organization);
    }

    static Optional<ListedOrganization> ofTeam(Fields team, Remarks remarks) {
        String name = team.name("institution", "institution_short_name");
        if (name.isEmpty() && team.value("institution_id").isEmpty()) return Optional.empty();
        String id = team.id("institution_id");
        return Optional.of(new ListedOrganization(
                team.place(), id, name, team.name("institution_short_name"), icpcIdIn(id), country(team, remarks)));
    }

    /** ICPC's registration system writes its institution 42 as INST-42 or INST-U-42. */
    private static String icpcIdIn(String id) {
        return id.startsWith("INST-") ? id.replaceFirst("^INST-(U-)?", "") : "";
    }

    private static String country(Fields fields, Remarks remarks) {
        String given = fields.text("country");
        String code = given.toUpperCase(Locale.ROOT);
        if (code.matches("([A-Z]{3})?")) return code;
        if (Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2).contains(code))
            return Locale.of("", code).getISO3Country();
        remarks.note("Countries that are left out, because they are not codes of three letters such as SWE", given);
        return "";
    }
}
