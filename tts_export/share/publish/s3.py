"""A bucket at Amazon S3, or at any service that speaks its protocol."""

import mimetypes
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tts_export.build.fingerprint import digest, file_digest
from tts_export.build.manifest import MANIFEST
from tts_export.share.publish.host import (
    FOLDER,
    AddressError,
    HostError,
    Images,
    Sent,
    SiteFiles,
    is_lasting,
    listed_files,
)

_THREADS = 4
_FOR_EVER = "public, max-age=31536000, immutable"
_TEXT_TYPES = {
    f".{end}": f"text/{kind}; charset=utf-8"
    for end, kind in (("html", "html"), ("css", "css"), ("js", "javascript"))
}
_SET_KEYS = "set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY"
_REMEDIES = {
    "NoSuchBucket": "there is no such bucket; make it, or check its name and the endpoint",
    "InvalidAccessKeyId": f"the host does not know this key; {_SET_KEYS}, and check the endpoint",
    "SignatureDoesNotMatch": "the secret key is wrong; check AWS_SECRET_ACCESS_KEY",
    "AccessDenied": "this key may not write to the bucket; allow it to, or use another",
    "ExpiredToken": "the session has expired; sign in again",
    "RequestTimeTooSkewed": "this computer's clock is wrong; set it",
}


def usual_endpoint() -> str:
    return os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL", "")


class Bucket:
    """`path` is a bucket's name, and maybe a folder in it."""

    advice = "let anyone read the bucket's files, or set base_url to its public address, and publish again"
    patience = 10.0

    def __init__(self, path: str, endpoint: str, region: str) -> None:
        self._bucket, _, inside = path.strip("/").partition("/")
        self._prefix = f"{inside}/".lstrip("/")
        self._endpoint = endpoint
        self._client = _client(endpoint, region)

    def upload(self, images: Images, sent: Sent) -> list[str]:
        files = {f"{FOLDER}/{name}": file for name, file in images.items()}
        with self._working() as threads:
            held = zip(files, threads.map(self._digest_at, files), strict=True)
            new = [path for path, found in held if found != file_digest(files[path])]
            self._put_all({path: files[path] for path in new}, threads, sent)
        return [path.removeprefix(f"{FOLDER}/") for path in new]

    def mirror(self, site: SiteFiles, sent: Sent) -> tuple[list[str], list[str]]:
        at, manifest = f"{site.name}/{{}}".format, f"{site.name}/{MANIFEST}"
        with self._working() as threads:
            ours = listed_files(self._get(manifest))
            if ours == site.digests:
                return [], []
            # Asking after each of thousands of files would be slow, so the list is believed.
            unsure = [path for path, content in site.digests.items() if ours.get(path) != content]
            held = dict(zip(unsure, threads.map(self._digest_at, map(at, unsure)), strict=True))
            new = [path for path in unsure if held[path] != site.digests[path]]
            site.refuse_to_replace(path for path in new if held[path] is not None and path not in ours)
            self._put(manifest, site.manifest_meanwhile(ours))
            self._put_all({at(path): site.folder / path for path in new}, threads, sent)
            stale = sorted(ours.keys() - site.digests.keys())
            list(threads.map(self._delete, map(at, stale)))
            self._put(manifest, site.manifest())
        return new, stale

    @contextmanager
    def _working(self) -> Iterator[ThreadPoolExecutor]:
        from botocore import exceptions

        threads = ThreadPoolExecutor(_THREADS)
        try:
            yield threads
        # The host's own words are never shown, since they can quote the key.
        except exceptions.ClientError as error:
            code = error.response.get("Error", {}).get("Code", "")
            other = f"the host refused ({code}); check the endpoint and the region, and publish again"
            raise HostError(_REMEDIES.get(code, other)) from None
        except exceptions.ParamValidationError:
            raise AddressError(f'"{self._bucket}" cannot be a bucket; write s3://BUCKET/FOLDER') from None
        except (exceptions.BotoCoreError, OSError):
            where = self._endpoint or "Amazon S3"
            message = f"{where} cannot be reached; check the endpoint and your connection, and publish again"
            raise HostError(message) from None
        finally:
            threads.shutdown(cancel_futures=True)

    def _digest_at(self, path: str) -> str | None:
        """None if there is no such file, and empty if something else wrote it."""
        from botocore.exceptions import ClientError

        try:
            found = self._client.head_object(Bucket=self._bucket, Key=self._prefix + path)
        except ClientError:  # This reply has no body to tell "missing" from "forbidden". The upload's will.
            return None
        return next((str(value) for key, value in found["Metadata"].items() if key.lower() == "digest"), "")

    def _get(self, path: str) -> bytes:
        from botocore.exceptions import ClientError

        try:
            return bytes(self._client.get_object(Bucket=self._bucket, Key=self._prefix + path)["Body"].read())
        except ClientError as error:
            # A key that may not list the bucket is refused a file that is missing.
            if error.response.get("Error", {}).get("Code") in ("NoSuchKey", "AccessDenied"):
                return b""
            raise

    def _put_all(self, files: Mapping[str, Path], threads: ThreadPoolExecutor, sent: Sent) -> None:
        for done, _ in enumerate(
            threads.map(lambda path: self._put(path, files[path].read_bytes()), files), 1
        ):
            sent(done, len(files))

    def _put(self, path: str, content: bytes) -> None:
        # The module's own table, and not the one in Windows's registry.
        kind = _TEXT_TYPES.get(Path(path).suffix) or mimetypes.MimeTypes().guess_type(path)[0]
        self._client.put_object(
            Bucket=self._bucket,
            Key=self._prefix + path,
            Body=content,
            ContentType=kind or "application/octet-stream",
            CacheControl=_FOR_EVER if path.startswith(FOLDER) or is_lasting(path) else "no-cache",
            # What anything else wrote lacks this, and is sent again. An ETag is not always a hash.
            Metadata={"digest": digest(content)},
        )

    def _delete(self, path: str) -> None:
        self._client.delete_object(Bucket=self._bucket, Key=self._prefix + path)


def _client(endpoint: str, region: str) -> Any:
    try:
        import boto3
        import botocore.session
        from botocore.config import Config
        from botocore.exceptions import BotoCoreError
    except ImportError:
        raise HostError("uploading to a bucket needs one more package; run: pip install boto3") from None
    config = Config(
        connect_timeout=10,
        retries={"mode": "standard", "total_max_attempts": 3},
        s3={"addressing_style": "path" if endpoint else "auto"},
        # Amazon's newer checksums are refused by most other hosts.
        request_checksum_calculation="when_required",
    )
    try:
        core = botocore.session.Session()
        # These two ask a cloud's metadata address, which on a designer's computer only wastes time.
        for provider in ("iam-role", "container-role"):
            core.get_component("credential_provider").remove(provider)
        session = boto3.Session(botocore_session=core, region_name=region or None)
        if session.get_credentials() is None:
            raise HostError(f"there is no key for the bucket; {_SET_KEYS} in the environment")
        return session.client("s3", endpoint_url=endpoint or None, config=config)
    except (BotoCoreError, ValueError):
        message = (
            f"the settings for the bucket cannot be used; {_SET_KEYS}, and check the endpoint and region"
        )
        raise HostError(message) from None
