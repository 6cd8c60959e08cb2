package dev.gavel.site.contest.clics;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gavel.grading.result.Verdict;
import dev.gavel.site.contest.ContestFormat;
import dev.gavel.site.platform.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Checks replies and events against the folder json-schema of icpc/ccs-specs, in its branch 2023-06. */
class ClicsSchemaTest extends ClicsSiteTest {
    private static final String PROPERTY = "gavel.test.clics-schemas";
    private static final String BASE = "https://github.com/icpc/ccs-specs/raw/2023-06/json-schema/";

    private SchemaRegistry schemas;
    private int replies;
    private int events;

    @Test
    void bothViewsFitTheSchemasBeforeDuringAndAfterAContest() throws IOException {
        String folder = System.getProperty(PROPERTY);
        if (folder == null) System.err.println("Not checking the CLICS schemas: name their folder with -D" + PROPERTY);
        assumeTrue(folder != null, "It needs -D" + PROPERTY);
        schemas = load(Path.of(folder));
        JsonNode nameless = JsonMapper.shared().readTree("{\"id\": \"1\", \"label\": \"1\", \"colour\": 3}");
        assertThat(faults("team", nameless))
                .as("what the validator finds in a wrong team")
                .hasSize(2);

        for (ContestFormat format : List.of(ContestFormat.ICPC, ContestFormat.IOI)) {
            stage(format);
            importIdentities();
            tested(frozen, Verdict.AC);
            checkBothViews();
            if (format == ContestFormat.IOI) fixtures.score(frozen, 10, 25);
            else fixtures.judge(frozen, Verdict.PE);
            checkBothViews();
            runs.setIgnored(early, true);
            finish();
            checkBothViews();
            fixtures.at(contest, ofMinutes(-5));
            checkBothViews();
            contest = contests.pause(fixtures.icpc(owner, ofMinutes(-50), 1), ofMinutes(3));
            api = "/api/contests/" + contest.slug();
            checkBothViews();
        }
        check(jury, api + "/account", "account");
        System.out.printf("CLICS schemas: %d replies and %d events are valid%n", replies, events);
    }

    private void checkBothViews() {
        for (Client client : List.of(visitor(), jury)) {
            check(client, "/api/", "api_information");
            check(client, "/api/contests?strict=true", "contests");
            check(client, api, "contest");
            for (String type : List.of("access", "state", "scoreboard")) check(client, api + "/" + type, type);
            for (String type : COLLECTIONS) {
                JsonNode all = check(client, api + "/" + type, type);
                if (!all.isEmpty())
                    check(client, api + "/" + type + "/" + all.at("/0/id").asString(), singular(type));
            }
            for (JsonNode event : feed(client, "")) {
                assertThat(faults("event-feed", event)).as("%s", event).isEmpty();
                // The feed's schema takes data of any type.
                JsonNode data = event.get("data");
                if (!data.isNull())
                    assertThat(faults(singular(event.get("type").asString()), data))
                            .as("%s", event)
                            .isEmpty();
                events++;
            }
        }
    }

    private JsonNode check(Client client, String path, String schema) {
        JsonNode reply = client.get(path).json();
        assertThat(faults(schema, reply)).as("%s: %s", path, reply).isEmpty();
        replies++;
        return reply;
    }

    private List<?> faults(String schema, JsonNode json) {
        return schemas.getSchema(SchemaLocation.of(BASE + schema + ".json")).validate(json);
    }

    private static String singular(String type) {
        return type.replaceFirst("s$", "");
    }

    /** In their strict form, which refuses unknown properties. Nothing is fetched. */
    private static SchemaRegistry load(Path folder) throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (var files = Files.newDirectoryStream(folder, "*.json")) {
            for (Path file : files) {
                String strict = Files.readString(file)
                        .replaceAll(
                                "\"\\$comment\":\\s*\"ANCHOR_TO_INSERT_REQUIRE_STRICT_PROPERTIES\"",
                                "\"additionalProperties\": false");
                texts.put(BASE + file.getFileName(), strict);
            }
        }
        return SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12,
                registry -> registry.schemas(iri -> {
                    assertThat(texts).as("the schemas in %s", folder).containsKey(iri);
                    return texts.get(iri);
                }));
    }
}
