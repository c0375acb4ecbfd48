from mazeblocks.play.jobs import Job


class ManualRunner:
    """Answers only what a test tells it to."""

    def __init__(self):
        self.jobs = []

    def submit(self, work, *args):
        self.jobs.append(Job(work, args))
        return self.jobs[-1]

    @property
    def running(self):
        return [job for job in self.jobs if job.pending]

    def post(self, update):
        """To the newest job that is running."""
        self.running[-1].post(update)
