package dev.gavel.site.contest.scoreboard;

import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestViewer;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.standings.BoardVisibility;
import java.time.Duration;
import java.time.Instant;

/**
 * What a viewer is looking at, in words.
 *
 * @param tone a tag's colour: good, warn, accent or plain
 */
record BoardCaption(String tone, String icon, String title, String detail) {
    static BoardCaption of(BoardView view) {
        ContestViewer contestViewer = view.contestViewer();
        Contest contest = view.contest();
        BoardVisibility visibility = view.visibility();
        if (visibility.participants() instanceof BoardVisibility.Participants.Nobody) return ofNothing(contestViewer);
        if (!visibility.compares())
            return new BoardCaption(
                    "plain",
                    "lock",
                    Messages.text("scoreboard.caption.own"),
                    Messages.text("scoreboard.caption.own-detail"));
        Integer past = view.pastMinute();
        if (past != null) {
            String detail = visibility.frozen() && contestViewer.frozen()
                    ? Messages.text("scoreboard.caption.past-frozen")
                    : "";
            return new BoardCaption(
                    "accent", "clock-history", Messages.text("scoreboard.caption.past", clock(past)), detail);
        }
        Duration reached = visibility.participants() instanceof BoardVisibility.Participants.Replay replay
                ? replay.reached()
                : null;
        if (reached != null) {
            String detail = Messages.text("scoreboard.caption.replay-detail", clock(reached.toMinutes()));
            return new BoardCaption("accent", "play-circle", Messages.text("scoreboard.caption.replay"), detail);
        }
        if (contestViewer.frozen()) return ofFreeze(contest, visibility);
        return switch (contestViewer.phase()) {
            case COMING ->
                new BoardCaption(
                        "plain",
                        "hourglass",
                        Messages.text("scoreboard.caption.coming"),
                        Messages.text("scoreboard.caption.jury-only"));
            case RUNNING -> new BoardCaption("good", "broadcast", Messages.text("scoreboard.caption.live"), "");
            case OVER -> new BoardCaption("plain", "flag", Messages.text("scoreboard.caption.finished"), "");
        };
    }

    /** A contest time, as 4:05 or 2d 4:05. */
    static String clock(long minutes) {
        long days = minutes / (24 * 60);
        String time = minutes / 60 % 24 + (minutes % 60 < 10 ? ":0" : ":") + minutes % 60;
        return days > 0 ? Messages.text("script.scoreboard.days", days, time) : time;
    }

    private static BoardCaption ofFreeze(Contest contest, BoardVisibility visibility) {
        if (!visibility.frozen())
            return new BoardCaption(
                    "warn",
                    "eye",
                    Messages.text("scoreboard.caption.jury"),
                    Messages.text("scoreboard.caption.jury-detail"));
        Instant freeze = contest.schedule().freeze();
        String title = freeze == null || contest.schedule().window() != null
                ? Messages.text("contest.frozen")
                : Messages.text(
                        "scoreboard.caption.frozen-at",
                        clock(Duration.between(contest.start(), freeze).toMinutes()));
        return new BoardCaption("accent", "snow", title, Messages.text("scoreboard.caption.frozen-detail"));
    }

    private static BoardCaption ofNothing(ContestViewer contestViewer) {
        if (contestViewer.phase() == Contest.Phase.COMING) {
            return new BoardCaption(
                    "plain",
                    "hourglass",
                    Messages.text("scoreboard.caption.coming"),
                    Messages.text("scoreboard.caption.coming-detail"));
        }
        if (!contestViewer.contest().format().sharesResults()) {
            return new BoardCaption(
                    "plain",
                    "lock",
                    Messages.text("scoreboard.caption.private"),
                    Messages.text("scoreboard.caption.private-detail"));
        }
        return new BoardCaption(
                "plain",
                "lock",
                Messages.text("scoreboard.caption.hidden"),
                Messages.text("scoreboard.caption.hidden-detail"));
    }
}
