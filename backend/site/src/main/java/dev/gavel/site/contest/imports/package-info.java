/**
 * Brings in a contest from ICPC's files: its settings, its problems and its people, all or nothing.
 *
 * <ol>
 *   <li>{@code UploadIntake} sorts the files of a request. Packages go to the judges, which make drafts of them but no
 *       problems. The rest is an {@code Upload}, which {@code StoredImports} keeps for a day under a secret.
 *   <li>{@code ContestImports} tells how far it is. Each time that it is asked, it hashes passwords for a moment, so no
 *       request takes long and any node can go on. Then it gives the preview.
 *   <li>Confirming applies it in one transaction.
 * </ol>
 *
 * <p>{@code files} reads the files, and {@code plan} compares them with the database and writes to it. The pages, the API
 * and BAPCtools's routes differ only in who waits and who confirms.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.imports;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
