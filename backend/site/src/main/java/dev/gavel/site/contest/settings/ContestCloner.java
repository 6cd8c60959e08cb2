package dev.gavel.site.contest.settings;

import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.contest.ContestGroups;
import dev.gavel.site.contest.ContestProblem;
import dev.gavel.site.contest.ContestProblems;
import dev.gavel.site.contest.ContestStaff;
import dev.gavel.site.problem.Problem;
import dev.gavel.site.problem.ProblemAccess;
import dev.gavel.site.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Gives a new contest another's problems, staff and groups. Entrants and results stay behind. */
@Component
class ContestCloner {
    private final ContestGroups groups;
    private final ContestProblems problems;
    private final ContestStaff staff;
    private final Problems archive;
    private final ProblemAccess access;
    private final ProblemCompatibility compatibility;
    private final ApplicationEventPublisher events;

    ContestCloner(
            ContestGroups groups,
            ContestProblems problems,
            ContestStaff staff,
            Problems archive,
            ProblemAccess access,
            ProblemCompatibility compatibility,
            ApplicationEventPublisher events) {
        this.groups = groups;
        this.problems = problems;
        this.staff = staff;
        this.archive = archive;
        this.access = access;
        this.compatibility = compatibility;
        this.events = events;
    }

    /** Returns the labels of the problems that are left out, because the owner could not have added them. */
    List<String> copy(Contest original, Contest clone, Viewer owner) {
        List<String> left = new ArrayList<>();
        for (ContestProblem place : problems.of(original.id())) {
            if (place.withdrawn()) continue;
            Problem problem = place.problemId() == null ? null : archive.get(place.problemId());
            if (problem != null
                    && access.maySee(problem, owner)
                    && compatibility.objection(problem, clone.format()).isEmpty()) {
                ContestProblem copy = problems.add(
                        clone.id(),
                        problem,
                        place.label(),
                        place.colour(),
                        place.points(),
                        access.mayManage(problem, owner));
                problems.update(List.of(copy.knownAs(place.externalId(), place.title(), place.colourName())));
            } else {
                left.add(place.label());
            }
        }
        for (ContestStaff.Member member : staff.of(original.id())) {
            if (member.accountId() != owner.id()) staff.appoint(clone.id(), member.accountId(), member.role());
        }
        groups.copy(original.id(), clone.id());
        events.publishEvent(new ContestCloned(original.id(), clone.id()));
        return left;
    }
}
