/**
 * How packages become problems. An upload is streamed into the blob store and recorded, with its job, in one
 * transaction. A judge then reads the package, does what needs a sandbox (LaTeX, validators, the time limit), copies
 * the files that the problem uses into the database, and stores the version in the transaction that ends the job.
 *
 * <p>A contest's import must store all of its problems or none. So {@code PreparedPackages} has a judge take the same steps
 * but the last, and keeps the draft for whoever stores it.
 *
 * <p>The examples follow the same path on the first start, except that those which need no sandbox are stored at once.
 */
@ApplicationModule(type = ApplicationModule.Type.OPEN) // Contests' imports use it, from outside of authoring.
@NullMarked
package dev.gavel.site.authoring.imports;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
