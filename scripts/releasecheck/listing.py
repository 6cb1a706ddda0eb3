"""What a version lets its users rely on, in a form that can be compared with another's."""

from collections import defaultdict

from .shell import Failure


class Listing:
    """Claims about subjects, such as that `Camera::new` is `fn(Rig) -> Self`."""

    def __init__(self) -> None:
        # What a user may rely on. A later version must keep each, and may add more.
        self.offers: defaultdict[str, set[str]] = defaultdict(set)
        # What a user must write out: a literal's fields, a match's arms, an impl's items. A later version may add none.
        self.demands: dict[str, set[str]] = {}

    def offer(self, subject: str, *claims: str) -> None:
        """Notes that the subject exists, and that these are true of it."""
        self.offers[subject].update(claims)

    def hold(self, later: "Listing") -> str:
        """Fails if the later version breaks anything. Otherwise says how much it keeps."""
        if not self.offers:
            raise Failure("nothing was listed, so nothing was compared")
        if found := self.breaks(later):
            raise Failure("\n".join(found))
        return f"{len(self.offers)} kept"

    def breaks(self, later: "Listing") -> list[str]:
        """Each way in which the later version fails a user of this one."""
        found = []
        for subject, claims in sorted(self.offers.items()):
            if subject not in later.offers:
                found.append(f"{subject} has gone")
            elif lost := claims - later.offers[subject]:
                gained = later.offers[subject] - claims
                found.append(f"{subject} has changed from {_quoted(lost)} to {_quoted(gained)}")
            if subject in self.demands and (more := later.demands.get(subject, set()) - self.demands[subject]):
                found.append(f"{subject} has gained {_quoted(more)}, which earlier code lacks")
        return found


def _quoted(claims: set[str]) -> str:
    return ", ".join(f"`{claim}`" for claim in sorted(claims)) or "nothing"
