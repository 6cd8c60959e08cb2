package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.Entrant;
import dev.gavel.site.contest.clics.ClicsObjects.Item;
import dev.gavel.site.contest.clics.EventLog.Event;
import dev.gavel.site.contest.clics.EventLog.Head;
import dev.gavel.site.contest.jury.Clarifications;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The API's lists and their objects, as JSON. They come from the view's log, but for what is the reader's own. */
@Component
class ClicsCollections {
    private final EventLogUpdater logUpdater;
    private final EventLog log;
    private final ClicsViews views;
    private final ClicsAccounts accounts;
    private final ClicsTeamReader teamReader;
    private final Clarifications clarifications;

    ClicsCollections(
            EventLogUpdater logUpdater,
            EventLog log,
            ClicsViews views,
            ClicsAccounts accounts,
            ClicsTeamReader teamReader,
            Clarifications clarifications) {
        this.logUpdater = logUpdater;
        this.log = log;
        this.views = views;
        this.accounts = accounts;
        this.teamReader = teamReader;
        this.clarifications = clarifications;
    }

    /** Sends those that the query's ids match, each as {@code form} makes it. */
    void send(
            ContestViewer reader,
            ClicsEndpoint endpoint,
            Map<String, String> query,
            UnaryOperator<String> form,
            HttpServletResponse response)
            throws IOException {
        Map<String, String> filter = new HashMap<>(query);
        filter.keySet()
                .removeIf(
                        name -> !name.endsWith("_id") || !endpoint.properties().contains(name));
        List<? extends Item> own = own(reader, endpoint).orElse(null);
        Head head = own == null ? logUpdater.catchUp(reader) : null;
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        var out = new OutputStreamWriter(response.getOutputStream(), StandardCharsets.UTF_8);
        out.write('[');
        if (own != null) {
            out.write(String.join(
                    ",",
                    own.stream()
                            .filter(item -> matches(item, filter))
                            .map(ClicsObjects.JSON::writeValueAsString)
                            .map(form)
                            .toList()));
        }
        if (head != null) {
            String last = "";
            List<Event> page;
            do {
                page = log.current(head, endpoint, filter, last);
                for (Event event : page) {
                    out.write((last.isEmpty() ? "" : ",") + form.apply(Objects.requireNonNull(event.data())));
                    last = event.objectId();
                }
            } while (page.size() == EventLog.PAGE);
        }
        out.append(']').flush();
    }

    /** Refuses with 404 if there is none. */
    String item(ContestViewer reader, ClicsEndpoint endpoint, String id) {
        return own(reader, endpoint)
                .map(own -> own.stream()
                        .filter(item -> item.id().equals(id))
                        .findFirst()
                        .map(ClicsObjects.JSON::writeValueAsString))
                .orElseGet(() -> log.find(logUpdater.catchUp(reader), endpoint, id))
                .orElseThrow(() -> RefusedException.notFound("There is no object with this id."));
    }

    /** The whole list, if the public's lacks something of this reader's. */
    private Optional<List<? extends Item>> own(ContestViewer reader, ClicsEndpoint endpoint) {
        if (reader.jury()) return Optional.empty();
        if (endpoint == ClicsEndpoint.ACCOUNTS)
            return Optional.of(accounts.own(reader).stream().toList());
        Entrant entrant = reader.entrant();
        if (entrant == null || entrant.kind() != Entrant.Kind.REAL) return Optional.empty();
        if (endpoint == ClicsEndpoint.CLARIFICATIONS) {
            return Optional.of(ClicsClarifications.of(
                    views.openOwn(reader), Map.of(entrant.id(), teamReader.idOf(entrant)), clarifications.all(reader)));
        }
        // With personal windows, they have the problems before the public does.
        if (endpoint == ClicsEndpoint.PROBLEMS && !ClicsView.shared(reader).seesProblems())
            return Optional.of(views.problems(views.openOwn(reader)));
        return Optional.empty();
    }

    private static boolean matches(Item item, Map<String, String> filter) {
        JsonNode object = ClicsObjects.JSON.valueToTree(item);
        return filter.entrySet().stream()
                .allMatch(wanted -> object.path(wanted.getKey()).asString("").equals(wanted.getValue()));
    }
}
