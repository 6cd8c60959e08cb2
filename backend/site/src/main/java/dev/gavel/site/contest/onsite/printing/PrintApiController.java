package dev.gavel.site.contest.onsite.printing;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.contest.ContestQueries;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.contest.onsite.lockdown.Confinement;
import dev.gavel.site.contest.submitting.ContestEntrance;
import dev.gavel.site.platform.web.RefusedException;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What DOMjudge's {@code submit -P} calls. Its {@code language} and {@code entry_point} change nothing on paper. */
@RestController
@RequestMapping({"/api/printing/team", "/api/v4/printing/team"})
class PrintApiController {
    record PrintRequest(
            @JsonProperty("original_name") @Nullable String originalName,
            @JsonProperty("file_contents") @Nullable String fileContents) {}

    record PrintReply(boolean success, String output) {}

    private static final Pattern LINE_BREAK = Pattern.compile("[\r\n]");

    private final ContestAccess access;
    private final ContestQueries queries;
    private final PrintIntake intake;
    private final ContestEntrance entrance;
    private final Clock clock;

    PrintApiController(
            ContestAccess access, ContestQueries queries, PrintIntake intake, ContestEntrance entrance, Clock clock) {
        this.access = access;
        this.queries = queries;
        this.intake = intake;
        this.entrance = entrance;
        this.clock = clock;
    }

    @PostMapping
    PrintReply printForm(
            @RequestParam(name = "original_name", required = false) @Nullable String originalName,
            @RequestParam(name = "file_contents", required = false) @Nullable String fileContents,
            @AuthenticationPrincipal Viewer viewer,
            HttpServletRequest http) {
        return print(new PrintRequest(originalName, fileContents), viewer, http);
    }

    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    PrintReply print(
            @RequestBody PrintRequest request, @AuthenticationPrincipal Viewer viewer, HttpServletRequest http) {
        byte[] content = decode(request.fileContents());
        ContestViewer sender = sender(viewer, Confinement.of(http));
        entrance.requireOpenTo(sender);
        String name = Objects.requireNonNullElse(request.originalName(), "");
        PrintIntake.Receipt receipt = intake.print(sender, name, content);
        return new PrintReply(true, sender.contest().title() + ": " + receipt.inWords());
    }

    /** Any author can enter anyone in a contest, so a guess between two could hand a team's code to a stranger. */
    private ContestViewer sender(Viewer viewer, Optional<Confinement> confinement) {
        List<ContestViewer> open = queries.unfinishedInvolving(viewer, clock.instant()).stream()
                .filter(contest -> confinement.map(it -> it.includes(contest)).orElse(true))
                .map(contest -> access.contestViewer(contest, viewer))
                .filter(intake::mayPrint)
                .toList();
        if (open.isEmpty()) throw RefusedException.forbidden("You are in no running contest that has printing.");
        if (open.size() == 1) return open.getFirst();
        String pages = open.stream().map(it -> it.contest().path() + "/print").collect(Collectors.joining(" or "));
        throw RefusedException.conflict("You can print in several contests now. Use the page of one: " + pages + ".");
    }

    private static byte[] decode(@Nullable String base64) {
        if (base64 == null) throw RefusedException.invalid("Send the file as file_contents, in base64.");
        try {
            return Base64.getDecoder().decode(LINE_BREAK.matcher(base64).replaceAll(""));
        } catch (IllegalArgumentException _) {
            throw RefusedException.invalid("file_contents is not base64.");
        }
    }
}
