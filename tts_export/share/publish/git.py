"""A git repository whose files are served as they are.

The work is done in a scratch clone with no files checked out, so that no checkout of the user's is touched,
no filter changes an image, and the old images need not be downloaded.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator

from tts_export.build.manifest import MANIFEST
from tts_export.share.publish.host import (
    FOLDER,
    HostError,
    Images,
    Sent,
    SiteFiles,
    listed_files,
)
from tts_export.support.scratch import scratch_folder

# Each push is whole or nothing, so an interruption loses at most this much.
_PUSH_BYTES = 16 * 2**20
_SIGN_IN = re.compile(r"(?<=://)[^/\s]*@")
_SETTINGS = ("-c", "safe.bareRepository=all", "-c", "clone.defaultRemoteName=origin")
_REASON = re.compile(r"^(?:fatal:|remote:| ! \[.*?\] \S+ -> \S+) +(.*?) *$", re.MULTILINE)
_ANONYMOUS = ("-c", "user.name=tts-export", "-c", "user.email=tts-export@localhost")
# Set inside a hook, where they would turn our commands on the user's own repository.
_ELSEWHERE = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


class Repository:
    """`branch` is empty for the repository's default one."""

    advice = "make the repository public, check base_url and the branch, and publish again"
    patience = 180.0  # A site is rebuilt after each push.

    def __init__(self, address: str, branch: str, title: str) -> None:
        self._address, self._branch, self._title = address, branch, title
        self._program = shutil.which("git") or ""
        if not self._program:
            raise HostError("publishing to a repository needs git; install it from git-scm.com")

    def upload(self, images: Images, sent: Sent) -> list[str]:
        with scratch_folder() as scratch:
            self._clone = scratch
            ref, tip = self._fetch()
            blobs = {
                name: self._git("hash-object", "-w", "--no-filters", str(images[name])) for name in images
            }
            held = set(self._git("ls-files", "--stage", "--", FOLDER).splitlines())
            entries = {name: f"100644 {blob} 0\t{FOLDER}/{name}" for name, blob in blobs.items()}
            new = [name for name in images if entries[name] not in held]
            for batch in _batches(new, images):
                sent(new.index(batch[0]), len(new))
                tip = self._commit(tip, [entries[name] for name in batch], "images")
                self._git("push", "origin", f"{tip}:{ref}", failure="git could not push")
        return new

    def mirror(self, site: SiteFiles, sent: Sent) -> tuple[list[str], list[str]]:
        files = {path: site.folder / path for path in site.digests}
        with scratch_folder() as scratch:
            self._clone = scratch
            ref, tip = self._fetch()
            lines = self._git("ls-files", "--stage", "--", f"{site.name}/").splitlines()
            held = {line.partition(f"\t{site.name}/")[2]: line.split()[1] for line in lines}
            ours = (
                listed_files(self._git("cat-file", "blob", held[MANIFEST]).encode())
                if MANIFEST in held
                else {}
            )
            paths = "".join(f"{file}\n" for file in files.values())
            hashed = self._git("hash-object", "-w", "--no-filters", "--stdin-paths", typed=paths)
            blobs = dict(zip(files, hashed.split(), strict=True))
            new = [path for path in files if held.get(path) != blobs[path]]
            site.refuse_to_replace(path for path in new if path in held and path not in ours)
            stale = sorted(ours.keys() & held.keys() - files.keys())
            batches = [*_batches(new, files)] or ([[]] if ours != site.digests else [])
            for batch in batches:
                sent(new.index(batch[0]) if batch else 0, len(new))
                is_last = batch is batches[-1]
                listed = site.manifest() if is_last else site.manifest_meanwhile(ours)
                blobs[MANIFEST] = self._git("hash-object", "-w", "--stdin", typed=listed.decode())
                entries = [f"100644 {blobs[path]} 0\t{site.name}/{path}" for path in (*batch, MANIFEST)]
                entries += [f"0 {held[path]} 0\t{site.name}/{path}" for path in stale if is_last]
                tip = self._commit(tip, entries, "the site")
                self._git("push", "origin", f"{tip}:{ref}", failure="git could not push")
        return new, stale

    def _fetch(self) -> tuple[str, str]:
        """Give the branch's full name and its last commit, if it has one, whose files are then the index."""
        failure = "git could not read the repository"
        shallow = ("--depth=1", "--filter=blob:none", "--no-single-branch", "--no-tags")
        self._git("clone", "--bare", *shallow, "--", self._address, ".", failure=failure)
        ref = f"refs/heads/{self._branch}" if self._branch else self._git("symbolic-ref", "HEAD")
        self._git("check-ref-format", ref, failure=f'"{self._branch}" cannot name a branch')
        tips = self._git("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads").splitlines()
        branches = dict(line.split() for line in tips)
        if (
            not self._branch and len(branches) == 1
        ):  # A new repository's HEAD may name one that was never made.
            (ref,) = branches
        tip = branches.get(ref, "")
        self._git("read-tree", tip or "--empty")
        return ref, tip

    def _commit(self, parent: str, entries: list[str], what: str) -> str:
        self._git("update-index", "--index-info", typed="".join(f"{entry}\n" for entry in entries))
        tree = self._git("write-tree", "--missing-ok")
        has_author = all(
            self._git("config", "--default=", "--get", key) for key in ("user.name", "user.email")
        )
        author, parents = () if has_author else _ANONYMOUS, ("-p", parent) if parent else ()
        return self._git(*author, "commit-tree", tree, *parents, typed=f"Publish {what} of {self._title}\n")

    def _git(self, *arguments: str, typed: str = "", failure: str = "git failed") -> str:
        done = subprocess.run(
            [self._program, *_SETTINGS, *arguments],
            cwd=self._clone,
            env={key: value for key, value in os.environ.items() if key not in _ELSEWHERE},
            input=typed.encode(),
            capture_output=True,
            check=False,
        )
        if done.returncode:
            said = "; ".join(filter(None, _REASON.findall(done.stderr.decode(errors="replace"))[:3]))
            said = _SIGN_IN.sub("", said)
            remedy = 'check that "git push" to it works, and publish again'
            raise HostError(f"{failure} ({said}); {remedy}" if said else failure)
        return done.stdout.decode(errors="replace").strip()


def _batches(names: list[str], images: Images) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for name in names:
        batch.append(name)
        size += images[name].stat().st_size
        if size >= _PUSH_BYTES or name == names[-1]:
            yield batch
            batch, size = [], 0
