package dev.gavel.site.contest.clics;

import static org.apache.commons.lang3.StringUtils.stripToNull;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.Entrants;
import dev.gavel.site.contest.affiliation.Categories;
import dev.gavel.site.contest.affiliation.Organization;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.affiliation.OrganizationImages;
import dev.gavel.site.contest.affiliation.Organizations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads entrants as the API's teams. The database's function {@code clics_team_id} says what each is called there. */
@Component
public class ClicsTeamReader {
    private final JdbcClient jdbc;
    private final Entrants entrants;
    private final Categories categories;
    private final Organizations organizations;
    private final OrganizationImages images;

    ClicsTeamReader(
            JdbcClient jdbc,
            Entrants entrants,
            Categories categories,
            Organizations organizations,
            OrganizationImages images) {
        this.jdbc = jdbc;
        this.entrants = entrants;
        this.categories = categories;
        this.organizations = organizations;
        this.images = images;
    }

    /** The real entrant that has this id in the API. */
    public Optional<Entrant> find(long contestId, String teamId) {
        return jdbc.sql(
                        "select id from entrant e where contest_id = ? and kind = 'REAL' and clics_team_id(e) = ? limit 1")
                .params(contestId, teamId.replace('\0', ' '))
                .query(Long.class)
                .optional()
                .flatMap(id -> entrants.find(contestId, id));
    }

    public String idOf(Entrant entrant) {
        return jdbc.sql("select clics_team_id(e) from entrant e where id = ?")
                .param(entrant.id())
                .query(String.class)
                .single();
    }

    ClicsTeams read(ClicsView view) {
        Contest contest = view.contest();
        Map<Long, String> ids = new HashMap<>();
        List<Entrant> all = entrants.of(contest.id());
        jdbc.sql("select id, clics_team_id(e) from entrant e where contest_id = ?")
                .param(contest.id())
                .query(row -> {
                    ids.put(row.getLong(1), row.getString(2));
                });
        var visibility = view.visibility();
        return new ClicsTeams(
                all.stream()
                        .filter(it -> ids.containsKey(it.id()) && visibility.shows(contest.forStandings(it)))
                        .toList(),
                ids,
                categories.of(contest.id()).stream()
                        .map(it -> new ClicsObjects.Group(it.id(), stripToNull(it.icpcId()), it.name()))
                        .toList(),
                organizationsByAffiliation(contest));
    }

    private Map<String, ClicsObjects.Organization> organizationsByAffiliation(Contest contest) {
        Map<String, List<OrganizationImage>> byOrganization =
                images.of(contest.id()).stream().collect(Collectors.groupingBy(OrganizationImage::organizationId));
        Map<String, ClicsObjects.Organization> described = new HashMap<>();
        for (Organization it : organizations.of(contest.id())) {
            List<OrganizationImage> own = byOrganization.getOrDefault(it.id(), List.of());
            described.put(
                    it.affiliation(),
                    new ClicsObjects.Organization(
                            it.id(),
                            stripToNull(it.icpcId()),
                            it.shortName().isEmpty() ? it.affiliation() : it.shortName(),
                            it.affiliation(),
                            stripToNull(it.country()),
                            references(contest, own, OrganizationImage.Kind.FLAG),
                            references(contest, own, OrganizationImage.Kind.LOGO)));
        }
        return described;
    }

    private static List<ClicsObjects.Image> references(
            Contest contest, List<OrganizationImage> images, OrganizationImage.Kind kind) {
        return images.stream()
                .filter(it -> it.kind() == kind)
                .map(it -> new ClicsObjects.Image(
                        "contests/%s/organizations/%s/%s".formatted(contest.slug(), it.organizationId(), it.fileName()),
                        it.fileName(),
                        it.mediaType(),
                        it.width(),
                        it.height()))
                .toList();
    }
}
