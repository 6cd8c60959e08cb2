/**
 * What balloons and printouts share: their settings, and the live list from which runners carry them to desks.
 *
 * <p>A feature reads all its {@code DeliveryItem}s of a contest, and has a {@code DeliveryPage} show them. That reads
 * them at most once a second for all who watch, picks each viewer's {@code DeliveryList}, and sends an open page the
 * rows that have changed. It goes by the clock, as the scoreboard does, so that the timing of an event cannot reveal a
 * frozen verdict. The page's script decides when a row may move.
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.contest.onsite.delivery;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
