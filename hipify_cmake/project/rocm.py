"""Makes a target compile translated code and link ROCm."""

import os
import re
from contextlib import suppress

from ..build.state import LINKER_SCRIPT, standard_file
from ..dropin.genex import Item
from ..errors import UserError
from ..install.places import HEADERS_DIR, device_code_file, script_file
from ..toolchain import flags, libcudacxx
from ..tree.files import read_source, write_atomically
from .arguments import options_of
from .model import Project, Tree
from .plan import Plan

_CARRIED = ("STANDARD", "STANDARD_REQUIRED", "EXTENSIONS", "VISIBILITY_PRESET", "COMPILER_LAUNCHER")
_CUDNN = rb"\bcudnn[A-Z]"
_OLD_STANDARD = r"(?:^|-std[= ;](?:c|gnu)\+\+)(?:98|03|0x|11|1y|14)\b"


def _for(language: str, *options: str) -> str:
    return f"$<$<COMPILE_LANGUAGE:{language}>:{';'.join(options)}>"


def _link(plan: Plan, name: str, in_build: str, installed: str) -> None:
    """An installed target links files, so that its consumers need no package of ROCm's."""
    plan.add_usage(name, "LINK_LIBRARIES", f"$<BUILD_INTERFACE:{in_build}>")
    plan.append(name, "INTERFACE_LINK_LIBRARIES", f"$<INSTALL_INTERFACE:{installed}>")


def use_rocm(project: Project, name: str) -> None:
    """What the target's units and its consumers' need to compile translated code."""
    plan, survey, trees = project.plan, project.survey, project.trees_of[name]
    # The overlay must come before ROCm's folder, which a SYSTEM folder would not in every consumer.
    plan.add_usage(name, "INCLUDE_DIRECTORIES", f"$<BUILD_INTERFACE:{flags.OVERLAY}>")
    installed = (f"$<INSTALL_INTERFACE:{folder}>" for folder in (f"{HEADERS_DIR}/overlay", HEADERS_DIR))
    plan.append(name, "INTERFACE_INCLUDE_DIRECTORIES", *installed)
    # Naming /usr/include would put it before the C++ library's own folder.
    includes = (folder for folder in survey.includes if folder != "/usr/include")
    options = trees[0].options if trees else options_of(project.drop_in, survey)
    ours = (flags.HEADERS, *libcudacxx.adapter_folders(options.cccl_dir))
    plan.add_system_folders(name, *(f"$<BUILD_INTERFACE:{folder}>" for folder in ours), *includes)
    for flag in libcudacxx.search_flags(options.cccl_dir):
        plan.add_usage(name, "COMPILE_OPTIONS", f"$<BUILD_INTERFACE:{_for('CXX,HIP', flag)}>")
    plan.add_usage(name, "COMPILE_DEFINITIONS", *flags.definitions(options.cuda_version, options.cuda_arch))
    runtime_header = _for("HIP", f"SHELL:{' '.join(flags.RUNTIME_HEADER)}")
    plan.prepend(name, "INTERFACE_COMPILE_OPTIONS", runtime_header)
    # CMake gives the architectures to every link, and an older clang warns of them.
    plan.add_usage(name, "LINK_OPTIONS", "$<BUILD_INTERFACE:$<$<LINK_LANGUAGE:HIP>:-Qunused-arguments>>")
    _link(plan, name, "hip::host", survey.project["RUNTIME"])
    if not plan.compiles(name):
        return
    # An upgrade of ROCm leaves old times on its headers, so only a new flag makes objects stale.
    plan.append(name, "COMPILE_DEFINITIONS", f"HIPIFY_ROCM_{survey.project['IDENTITY'].split()[0]}")
    atomics = [flags.FAST_ATOMICS] * survey.folder_of(name).is_on("HIPIFY_FAST_ATOMICS")
    plan.prepend(name, "COMPILE_OPTIONS", runtime_header, _for("HIP", *flags.AS_NVCC, *atomics))
    plan.append(name, "COMPILE_OPTIONS", _for("CXX", *flags.QUIET_IN_CXX), _for("HIP", *flags.QUIET_IN_HIP))
    _carry_properties(plan, name)
    if plan.targets[name].is_on("CUDA_SEPARABLE_COMPILATION"):
        _compile_relocatable(plan, name)


def use_libraries(project: Project, tree: Tree) -> None:
    plan, survey, name = project.plan, project.survey, tree.target
    links = survey.project.pairs("LINKS")
    for library in filter(links.get, project.libraries_named_by(tree)):
        _link(plan, name, links[library], survey.installed[library])
    # The inferred libraries. Each build writes this linker script anew from what the sources use.
    script = script_file(survey.project["PROJECT_NAME"], tree.name)
    _link(plan, name, f"{tree.state_dir}/{LINKER_SCRIPT}", f"$<INSTALL_PREFIX>/{script}")
    # CMake cannot see into the script, so a library outside the runtime's folder needs its own run path.
    folders = set(map(os.path.dirname, survey.installed.values()))
    plan.add_usage(name, "LINK_DIRECTORIES", *sorted(folders - {os.path.dirname(survey.project["RUNTIME"])}))
    if plan.compiles(name):
        # `#line` names the originals everywhere but in a unit's own name.
        prefix_map = f"-fdebug-prefix-map={tree.options.output_dir}={tree.options.base_dir}"
        plan.append(name, "COMPILE_OPTIONS", _for("C,CXX,HIP", prefix_map))
        _let_step_raise_standard(plan, tree)
        if "miopen" in survey.installed and _calls_cudnn_from_c(tree):
            plan.call("target_sources", name, "PRIVATE", f"{flags.HEADERS}/hipify/dnn/for_c.cpp")


def _calls_cudnn_from_c(tree: Tree) -> bool:
    """The adapters are C++, so such a target needs one more unit, which CMake must know beforehand."""
    for twin, (_, source) in tree.twins.items():
        with suppress(UserError):  # The translation reports a file that cannot be read.
            if source["LANGUAGE"] == "C" and re.search(_CUDNN, read_source(tree.selection.selected[twin])[0]):
                return True
    return False


def _let_step_raise_standard(plan: Plan, tree: Tree) -> None:
    """Only the translation shows whether a library that needs a newer standard is used."""
    survey, name, target = plan.survey, tree.target, plan.targets[tree.target]
    passed = ";".join(plan.target(each)["INTERFACE_COMPILE_OPTIONS"] for each in survey.visible(name))
    inherited = passed if "-std" in passed else ""  # It is read for each source.

    def is_old(language: str, *values: str) -> bool:
        items = survey.items(";".join(values))
        texts = (item.text for item in items if item.truth({"COMPILE_LANGUAGE": language}) is not False)
        return any(re.search(_OLD_STANDARD, text) for text in texts)

    for language in ("CXX", "HIP"):
        file = standard_file(tree.state_dir, language)
        own = (target[key] for key in (f"{language}_STANDARD", "COMPILE_FLAGS", "COMPILE_OPTIONS"))
        if of_target := is_old(language, survey.folder_of(name)[f"CMAKE_{language}_FLAGS"], *own):
            plan.append(name, "COMPILE_OPTIONS", _for(language, f"@{file}"))
        # Only a source's options come after those of linked targets.
        sources = [
            f"{tree.options.output_dir}/{twin}"
            for twin, (_, source) in tree.twins.items()
            if source["LANGUAGE"] == language
            and is_old(language, inherited, source["COMPILE_FLAGS"], source["COMPILE_OPTIONS"])
        ]
        if sources:
            addition = ("APPEND", "PROPERTY", "COMPILE_OPTIONS", f"@{file}")
            plan.call("set_property", "SOURCE", *sources, "TARGET_DIRECTORY", name, *addition)
        if of_target or sources:
            tree.old_languages.append(language)
            if not os.path.exists(file):  # Editors read the commands before any build.
                write_atomically(file, b"")


def _carry_properties(plan: Plan, name: str) -> None:
    """A HIP property that is not set takes the CUDA one's value."""
    target, survey = plan.targets[name], plan.survey
    is_chosen = bool(target["HIP_STANDARD"])
    for key in _CARRIED:
        target[f"HIP_{key}"] = target[f"HIP_{key}"] or target[f"CUDA_{key}"]
    # A target that was added before the language was enabled has none.
    target["HIP_ARCHITECTURES"] = target["HIP_ARCHITECTURES"] or survey.project["HIP_ARCHITECTURES"]
    # As nvcc does: without a CUDA standard the C++ standard, else its default.
    standard = target["HIP_STANDARD"] or target["CXX_STANDARD"]
    if not standard:
        passed = (plan.target(other)["INTERFACE_COMPILE_FEATURES"] for other in survey.visible(name))
        features = ";".join([target["COMPILE_FEATURES"], *passed])
        standard = max([str(flags.DEFAULT_STANDARD), *re.findall(r"cxx_std_(2\d)", features)])
    # HIP's own headers need C++14.
    target["HIP_STANDARD"] = "14" if standard in ("98", "03", "11") and not is_chosen else standard


def _compile_relocatable(plan: Plan, name: str) -> None:
    """The project's own programs and shared libraries get their link options from the conversion."""
    plan.append(name, "COMPILE_OPTIONS", _for("HIP", "-fgpu-rdc"))
    if plan.targets[name]["TYPE"] in ("STATIC_LIBRARY", "OBJECT_LIBRARY"):
        plan.append(name, "INTERFACE_LINK_OPTIONS", "$<$<LINK_LANGUAGE:HIP>:-fgpu-rdc;--hip-link>")
        # A host compiler cannot link device code, so the installation does that for it.
        file = f"$<INSTALL_PREFIX>/{device_code_file(plan.survey.project['PROJECT_NAME'])}"
        link = Item(file, ("INSTALL_INTERFACE", "$<NOT:$<LINK_LANGUAGE:HIP>>"))
        plan.append(name, "INTERFACE_LINK_LIBRARIES", link)
