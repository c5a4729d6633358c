"""cuDNN programs, built unedited on MIOpen, against what NVIDIA's cuDNN printed for them."""

import json
import re

import pytest
from support import PROJECTS, Project, cli, run, write

pytestmark = pytest.mark.rocm(6, 7)

# cuDNN itself has no kernel for these, so there is nothing to compare with.
BEYOND_CUDNN = re.compile(r"(data|filter) gradient 2d (nhwc/nchw|gapped/nchw blended)")
# Where MIOpen's kernels give another answer, and the name whose use is warned about.
WARNED = {
    "clipped keeps nan nchw": "CUDNN_PROPAGATE_NAN",
    "pooling keeps nan": "CUDNN_PROPAGATE_NAN",
    "elu gradient nchw": "CUDNN_ACTIVATION_ELU",
    "elu in place gradient nchw": "CUDNN_ACTIVATION_ELU",
}
REFUSED = {"half set"}


def expected(name):
    return (PROJECTS / "dnn" / name).read_text()


def results(text):
    """`{case: (status, values)}` from lines such as `relu: CUDNN_STATUS_SUCCESS 0 1.5`."""
    fields = ((case, *rest.split()) for case, rest in (line.split(": ") for line in text.splitlines()))
    return {case: (status, [float(value) for value in values]) for case, status, *values in fields}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("dnn"), "dnn")
    project.configure()
    project.build()
    return project.binary


def test_a_network_links_to_miopen_and_starts(built):
    assert "libMIOpen.so" in run("readelf", "-d", built / "classifier").stdout
    assert run(built / "classifier").stdout == "output 1 10 24 24\n"


def test_a_program_in_c_reaches_the_adapters(built):
    lines = run(built / "from_c").stdout.splitlines()
    assert lines == ["fine", "output 1 10 24 24", "CUDNN_STATUS_BAD_PARAM", "version 1, algorithm 2"]


def test_calls_that_need_no_gpu_answer_as_cudnn_does(built):
    assert run(built / "descriptors").stdout == expected("descriptors.txt")


def test_operations_give_the_results_of_cudnn(built):
    ours, theirs = results(run(built / "operations").stdout), results(expected("operations.txt"))
    assert list(ours) == list(theirs)
    different = {
        case
        for case, (status, values) in theirs.items()
        if ours[case] != (status, pytest.approx(values, rel=2e-4, abs=2e-4, nan_ok=True))
    }
    beyond = {case for case in theirs if BEYOND_CUDNN.fullmatch(case)}
    assert different == beyond | REFUSED | WARNED.keys()
    assert {theirs[case][0] for case in beyond} == {"CUDNN_STATUS_NOT_SUPPORTED"}
    assert {ours[case][0] for case in REFUSED} == {"CUDNN_STATUS_NOT_SUPPORTED"}


@pytest.fixture(scope="module")
def by_definition(built):
    return results(run(built / "operations", "by-definition").stdout)


def response_norm(pixels, width):
    """cuDNN's formula for each pixel's channels, in NCHW order."""
    behind = (width - 1) // 2

    def divisor(pixel, channel):
        window = pixel[max(channel - behind, 0) : channel - behind + width]
        return (2 + 0.5 / width * sum(x * x for x in window)) ** 0.75

    return [pixel[channel] / divisor(pixel, channel) for channel in range(4) for pixel in pixels]


def test_reductions_and_lrn_follow_their_definitions(by_definition):
    pixels, step = [[1, 2, 3, 4], [-1, 0.5, 2, -2]], 1e-6

    def slope(pixel, channel):
        moved = [x + step * (at == channel) for at, x in enumerate(pixel)]
        return (sum(response_norm([moved], 3)) - sum(response_norm([pixel], 3))) / step

    wanted = {
        "add": [-1, -0.5],
        "mul": [-8, -3],
        "min": [-4, -3],
        "max": [2, 2],
        "amax": [4, 3],
        "avg": [-1 / 3, -0.5 / 3],
        "norm1": [7, 5.5],
        "norm2": [21**0.5, 13.25**0.5],
        "blended": [-21, -21.75, -18],
        "argmin": [-4, -3, 1, 0],
        "one term": [1, -4, 2, -3, 0.5, 2, *[0] * 6],
        "norm of one term": [1, 4, 2, 3, 0.5, 2],
        "lrn": response_norm(pixels, 3),
        "even lrn": response_norm(pixels, 2),
        "lrn gradient": [-1.5 * slope(pixel, channel) for channel in range(4) for pixel in pixels],
    }
    for case, values in wanted.items():
        assert by_definition[case] == ("CUDNN_STATUS_SUCCESS", pytest.approx(values, abs=2e-4)), case


def test_dropout_draws_new_masks_and_descriptors_keep_their_values(by_definition):
    claims = {case: values for case, (_, values) in by_definition.items() if len(values) == 1}
    assert len(claims) == 8 and claims == {case: [1] for case in claims}


def test_what_miopen_cannot_honour_is_refused(by_definition):
    failed = {case: status for case, (status, _) in by_definition.items() if "SUCCESS" not in status}
    lacking = ["mul without zeros", "wide indices", "even lrn gradient", "half lrn", "half lrn gradient"]
    wrong = ["another shape", "small mask", "wide lrn descriptor", "long sequence"]
    assert failed == {
        **dict.fromkeys(lacking, "CUDNN_STATUS_NOT_SUPPORTED"),
        **dict.fromkeys(wrong, "CUDNN_STATUS_BAD_PARAM"),
        "too few states": "CUDNN_STATUS_INVALID_VALUE",
    }


def test_a_reduction_replaces_the_gradient_of_a_bias_where_miopen_has_dropped_it(built):
    dropped = {"NO_BIAS_GRADIENT": "1"}
    assert run(built / "operations", env=dropped).stdout == run(built / "operations").stdout
    assert "miopenReduceTensor" in run(built / "operations", env=dropped | {"TRACE": "1"}).stdout


def test_algorithms_workspaces_and_refusals_reach_miopen_as_planned(built):
    assert run(built / "operations", "choices", env={"TRACE": "1"}).stdout == expected("choices.txt")


def test_what_differs_or_is_missing_gets_a_finding(tmp_path):
    warned = [
        *sorted(set(WARNED.values())),
        "CUDNN_DATA_DOUBLE",
        "CUDNN_ACTIVATION_SWISH",
        "cudnnDropoutForward",
    ]
    refused = ["cudnnBackendExecute", "cudnnRNNForward", "cudnnGetConvolutionForwardAlgorithm"]
    refused += [
        "cudnnRNNForwardInference",
        "cudnnSetRNNDescriptor_v6",
        "CUDNN_CONVOLUTION_FWD_PREFER_FASTEST",
    ]
    names = [*warned, *refused, "CUDNN_NOT_PROPAGATE_NAN", "cudnnConvolutionForward"]
    write(tmp_path, {"uses.cpp": "".join(f"USE({name});\n" for name in names)})
    findings = json.loads(cli("check", tmp_path, "--format", "json", ok=False).stdout)["findings"]
    assert {names[finding["line"] - 1]: finding["severity"] for finding in findings} == {
        **dict.fromkeys(warned, "warning"),
        **dict.fromkeys(refused, "error"),
    }
