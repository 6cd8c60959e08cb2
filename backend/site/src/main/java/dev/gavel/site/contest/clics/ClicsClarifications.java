package dev.gavel.site.contest.clics;

import dev.gavel.site.contest.jury.Clarification;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Clarifications as the API has them: a question and its answer are two messages. */
final class ClicsClarifications {
    private ClicsClarifications() {}

    static List<ClicsObjects.Clarification> of(
            ClicsView view, Map<Long, String> teamIds, List<Clarification> clarifications) {
        List<ClicsObjects.Clarification> messages = new ArrayList<>();
        for (Clarification it : clarifications) {
            String team = it.entrantId() == null ? null : teamIds.get(it.entrantId());
            // Without its team, a private message would pass for one to everyone.
            if (team == null && !it.forEveryone()) continue;
            String problem = view.problemId(it.problemId()).orElse(null);
            String question = it.question();
            String questionId = team == null || question == null ? null : "q" + it.id();
            if (questionId != null && question != null) {
                Instant asked = it.createdAt();
                messages.add(new ClicsObjects.Clarification(
                        questionId,
                        team,
                        null,
                        null,
                        problem,
                        question,
                        ClicsObjects.time(asked),
                        view.contestTime(asked)));
            }
            String answer = it.answer();
            Instant answered = it.answeredAt();
            if (answer == null || answered == null) continue;
            messages.add(new ClicsObjects.Clarification(
                    "a" + it.id(),
                    null,
                    it.forEveryone() ? null : team,
                    questionId,
                    problem,
                    it.forEveryone() && question != null
                            ? question.replaceAll("(?m)^", "> ") + "\n\n" + answer
                            : answer,
                    ClicsObjects.time(answered),
                    view.contestTime(answered)));
        }
        return messages;
    }
}
