/**
 * Finds a small input on which a submission fails. {@link dev.gavel.site.counterexample.SearchStarter} queues a
 * background job, which runs the engine's search on one program after another and stores the best input so far.
 *
 * <p>An input and its answer can give tests away. {@code CounterexampleAccess} alone decides who may start a search and
 * what they may know of one. It is asked anew for every page, event, API call and download, so nothing is still shown
 * once a contest takes the problem or its author changes their mind.
 *
 * <p>{@code authoring.weaktests} uses the same job and tables, for several programs that pass the tests.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.counterexample;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
