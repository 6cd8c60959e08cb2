package dev.gavel.site.contest.imports;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.imports.plan.ImportChoices;
import dev.gavel.site.contest.imports.plan.ImportOutcome;
import dev.gavel.site.contest.imports.plan.ImportPreview;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.media.SchemaProperty;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ContestImportApiController.IMPORTS)
@Tag(name = "Contest imports", description = "For authors and admins")
class ContestImportApiController {
    static final String IMPORTS = "/api/v1/contests/imports";

    record ContestImportStatus(
            String id,

            @Schema(allowableValues = {"working", "ready", "failed", "imported"})
            String state,

            @Schema(description = "In the state working: what it is at")
            String step,

            @Schema(description = "The contest's short name, once it is known")
            String contest,

            @Schema(description = "What it would do, or in the reply to the confirmation, what it has done") @Nullable
            ImportPreview preview,

            @Schema(description = "Send it back as seen, to confirm choices only for the accounts of this preview")
            String stamp,

            @Schema(description = "The generated passwords. Only the reply to the confirmation has them")
            List<ImportOutcome.Slip> passwords) {

        static ContestImportStatus of(String id, ImportState state) {
            return switch (state) {
                case ImportState.Working working ->
                    new ContestImportStatus(id, "working", working.step(), "", null, "", List.of());
                case ImportState.Ready(ImportPreview preview) ->
                    new ContestImportStatus(
                            id,
                            preview.errors().isEmpty() ? "ready" : "failed",
                            "",
                            preview.slug(),
                            preview,
                            preview.stamp(),
                            List.of());
                case ImportState.Imported(String slug) ->
                    new ContestImportStatus(id, "imported", "", slug, null, "", List.of());
            };
        }
    }

    record ContestImportConfirmation(
            @Schema(description = "Use the doubted accounts as they are") @Nullable
            Boolean trustAccounts,

            @Schema(description = "Replace the passwords of the replaceable accounts") @Nullable
            Boolean replacePasswords,

            @Nullable String seen) {}

    private final UploadIntake intake;
    private final ContestImports imports;

    ContestImportApiController(UploadIntake intake, ContestImports imports) {
        this.intake = intake;
        this.imports = imports;
    }

    @PostMapping
    @Operation(
            summary = "Upload a contest's files, to be previewed",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            mediaType = MediaType.MULTIPART_FORM_DATA_VALUE,
                                            schemaProperties = {
                                                @SchemaProperty(
                                                        name = "file",
                                                        array =
                                                                @ArraySchema(
                                                                        schema =
                                                                                @Schema(
                                                                                        type = "string",
                                                                                        format = "binary"))),
                                                @SchemaProperty(
                                                        name = "contest",
                                                        schema =
                                                                @Schema(
                                                                        type = "string",
                                                                        description =
                                                                                "The short name of the contest to make or change; by default, the id in contest.yaml"))
                                            })))
    @ApiResponse(responseCode = "202", description = "Received; follow it at the address in Location")
    ResponseEntity<ContestImportStatus> uploadContest(
            HttpServletRequest request, @AuthenticationPrincipal Viewer viewer) throws IOException {
        String id = intake.receive(request, viewer);
        return ResponseEntity.accepted()
                .location(URI.create(IMPORTS + "/" + id))
                .body(ContestImportStatus.of(id, imports.advance(id, viewer)));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Follow a contest's import. Ask again while its state is working")
    ContestImportStatus getContestImport(@PathVariable String id, @AuthenticationPrincipal Viewer viewer) {
        return ContestImportStatus.of(id, imports.advance(id, viewer));
    }

    @PostMapping("/{id}")
    @Operation(summary = "Confirm a contest's import that is ready")
    ContestImportStatus confirmContestImport(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable ContestImportConfirmation body,
            @AuthenticationPrincipal Viewer viewer) {
        ImportChoices choices = body == null
                ? ImportChoices.NONE
                : new ImportChoices(
                        requireNonNullElse(body.trustAccounts(), false),
                        requireNonNullElse(body.replacePasswords(), false),
                        requireNonNullElse(body.seen(), ""));
        return imports.confirm(id, viewer, choices)
                .map(outcome -> new ContestImportStatus(
                        id, "imported", "", outcome.contest().slug(), outcome.done(), "", outcome.slips()))
                .orElseGet(() -> getContestImport(id, viewer));
    }
}
