package dev.gavel.site.contest.imports;

import dev.gavel.site.contest.imports.plan.ImportPreview;

/** How far a contest's import is. */
sealed interface ImportState {
    /** Its packages or passwords are being checked. The percentage is a rough one. */
    record Working(String step, int percent, boolean lacksJudge) implements ImportState {}

    /** It can be confirmed, unless the preview has errors. */
    record Ready(ImportPreview preview) implements ImportState {}

    record Imported(String slug) implements ImportState {}
}
