package dev.gavel.site.submission.web;

import dev.gavel.site.judge.JudgeRegistry;
import dev.gavel.site.platform.live.LiveStreams;
import dev.gavel.site.platform.live.ProgressBudget;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.submission.Judgings;
import dev.gavel.site.submission.WatchedJudging;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/**
 * Streams a judging as server-sent events: {@code progress} at once and as it changes, then one {@code verdict}.
 * Each holds the whole state, so a client may connect at any time.
 */
@Component
class LiveResults {
    private final ResultReader results;
    private final LiveStreams streams;

    LiveResults(ResultReader results, LiveStreams streams) {
        this.results = results;
        this.streams = streams;
    }

    void stream(WatchedJudging watch, Function<ResultPanel, String> render, HttpServletResponse response) {
        var seen = new AtomicReference<ResultPanel>();
        var budget = new ProgressBudget();
        // Events are written on other threads than that of the request.
        PageLanguage language = Messages.language();
        streams.events(response, List.of(Judgings.topic(watch.judgingId()), JudgeRegistry.TOPIC), out -> {
            ResultPanel result = results.of(watch);
            boolean done = result.judgement() != null;
            if (!result.equals(seen.getAndSet(result))) {
                String event =
                        LiveStreams.event(done ? "verdict" : "progress", language.call(() -> render.apply(result)));
                if (done || budget.allows(event)) out.write(event);
            }
            return !done;
        });
    }
}
