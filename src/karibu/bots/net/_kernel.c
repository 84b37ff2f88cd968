/* Runs a net on one position, in integers. `kernel.py` has the same arithmetic in NumPy.
 *
 * The plain loops are written for the compiler to vectorise, as it does with NEON on 64-bit ARM. On x86
 * there is a second build for AVX2, which is used if the processor has it.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

#define MOST_FEATURES 384
#define MOST_PLACES 2048
#define MOST_HIDDEN 1024
#define BLOCK 32 /* So many sums stay in registers. */

#if defined(__GNUC__)
#define INLINED static inline __attribute__((always_inline))
#else
#define INLINED static __inline
#endif
#if defined(__GNUC__) && defined(__x86_64__)
#define HAS_AVX2_BUILD
#include <immintrin.h>
#endif

typedef struct {
    int16_t place, amount;
} Feature;

typedef struct Kernel {
    PyObject_HEAD
    Py_buffer first, bias, second, second_bias, last;
    int width, hidden, deep, shift;
    long long linear_weight;
    int64_t (*run)(struct Kernel *, const Feature *, int);
    /* Positions that follow each other differ in few features, so the sums are kept and only changes added. */
    Feature summed[MOST_FEATURES];
    int summed_size;
    int32_t sums[MOST_HIDDEN];
    int16_t changes[MOST_PLACES];
} Kernel;

INLINED int list_changes(Kernel *net, const Feature *features, int size, Feature *listed) {
    int count = 0;
    for (int i = 0; i < net->summed_size; i++) net->changes[net->summed[i].place] -= net->summed[i].amount;
    for (int i = 0; i < size; i++) net->changes[features[i].place] += features[i].amount;
    for (int i = 0; i < size + net->summed_size; i++) {
        int16_t place = i < size ? features[i].place : net->summed[i - size].place;
        listed[count].place = place;
        listed[count].amount = net->changes[place];
        count += net->changes[place] != 0;
        net->changes[place] = 0;
    }
    memcpy(net->summed, features, size * sizeof(Feature));
    net->summed_size = size;
    return count;
}

static void add_rows_anywhere(Kernel *net, Feature *rows, int count) {
    const int hidden = net->hidden;
    /* Unsigned, so that an overflow wraps as it does in NumPy. */
    uint32_t *sums = (uint32_t *)net->sums;
    for (int i = 0; i < count; i++) {
        const int16_t *row = (const int16_t *)net->first.buf + rows[i].place * hidden, amount = rows[i].amount;
        for (int unit = 0; unit < hidden; unit++) sums[unit] += (uint32_t)(amount * row[unit]);
    }
}

#ifdef HAS_AVX2_BUILD
/* One instruction multiplies the weights of two rows, side by side, and adds each pair of products. */
__attribute__((target("avx2"))) static void add_rows_with_avx2(Kernel *net, Feature *rows, int count) {
    const int16_t *starts[2 * MOST_FEATURES + 1];
    int16_t amounts[2 * MOST_FEATURES + 1];
    if (count % 2) rows[count++] = (Feature){0, 0};
    for (int i = 0; i < count; i++) {
        starts[i] = (const int16_t *)net->first.buf + rows[i].place * net->hidden;
        amounts[i] = rows[i].amount;
    }
    for (int start = 0; start < net->hidden; start += BLOCK) {
        __m256i low[BLOCK / 16] = {0}, high[BLOCK / 16] = {0};
        for (int i = 0; i < count; i += 2) {
            int32_t pair;
            memcpy(&pair, amounts + i, sizeof pair);
            const __m256i times = _mm256_set1_epi32(pair);
            for (int part = 0; part < BLOCK / 16; part++) {
                const __m256i a = _mm256_loadu_si256((const __m256i *)(starts[i] + start) + part);
                const __m256i b = _mm256_loadu_si256((const __m256i *)(starts[i + 1] + start) + part);
                low[part] = _mm256_add_epi32(low[part], _mm256_madd_epi16(_mm256_unpacklo_epi16(a, b), times));
                high[part] = _mm256_add_epi32(high[part], _mm256_madd_epi16(_mm256_unpackhi_epi16(a, b), times));
            }
        }
        for (int part = 0; part < BLOCK / 16; part++) {
            /* Unpacking works within each half of a register, so the halves are put back in order. */
            __m256i *sums = (__m256i *)(net->sums + start) + 2 * part;
            const __m256i earlier = _mm256_permute2x128_si256(low[part], high[part], 0x20);
            const __m256i later = _mm256_permute2x128_si256(low[part], high[part], 0x31);
            _mm256_storeu_si256(sums, _mm256_add_epi32(_mm256_loadu_si256(sums), earlier));
            _mm256_storeu_si256(sums + 1, _mm256_add_epi32(_mm256_loadu_si256(sums + 1), later));
        }
    }
}
#endif

INLINED int64_t run(Kernel *net, const Feature *features, int size, void (*add_rows)(Kernel *, Feature *, int)) {
    const int hidden = net->hidden, shift = net->shift;
    const int16_t *second = net->second.buf;
    const int32_t *second_bias = net->second_bias.buf, *last = net->last.buf;
    Feature listed[2 * MOST_FEATURES + 1];
    int16_t firings[MOST_HIDDEN];
    add_rows(net, listed, list_changes(net, features, size, listed));
    for (int unit = 0; unit < hidden; unit++) {
        int32_t firing = (net->sums[unit] > 0 ? net->sums[unit] : 0) >> shift;
        firings[unit] = (int16_t)(firing < INT16_MAX ? firing : INT16_MAX);
    }
    int64_t logit = net->sums[hidden - 1] * net->linear_weight;
    for (int deep = 0; deep < net->deep; deep += 4) {
        const int16_t *rows = second + deep * hidden;
        uint32_t a = 0, b = 0, c = 0, d = 0;
        for (int unit = 0; unit < hidden; unit++) {
            a += (uint32_t)(firings[unit] * rows[unit]);
            b += (uint32_t)(firings[unit] * rows[hidden + unit]);
            c += (uint32_t)(firings[unit] * rows[2 * hidden + unit]);
            d += (uint32_t)(firings[unit] * rows[3 * hidden + unit]);
        }
        const uint32_t sums[4] = {a, b, c, d};
        for (int i = 0; i < 4; i++) {
            int32_t sum = (int32_t)(sums[i] + (uint32_t)second_bias[deep + i]);
            logit += (int64_t)(sum > 0 ? sum : 0) * last[deep + i];
        }
    }
    return logit;
}

static int64_t run_anywhere(Kernel *net, const Feature *features, int size) {
    return run(net, features, size, add_rows_anywhere);
}

#ifdef HAS_AVX2_BUILD
__attribute__((target("avx2"))) static int64_t run_with_avx2(Kernel *net, const Feature *features, int size) {
    return run(net, features, size, add_rows_with_avx2);
}
#endif

static int has_right_sizes(const Kernel *net) {
    return net->hidden <= MOST_HIDDEN && net->hidden % BLOCK == 0 && net->deep % 4 == 0 &&
           net->width <= MOST_PLACES && net->shift >= 0 && net->shift < 16 &&
           net->second.len == (Py_ssize_t)2 * net->deep * net->hidden && net->second_bias.len == net->last.len;
}

static PyObject *kernel_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    Kernel *net = (Kernel *)type->tp_alloc(type, 0);
    int may_use_avx2 = 1;
    if (!net) return NULL;
    if (!PyArg_ParseTuple(arguments, "y*y*y*y*y*iL|p", &net->first, &net->bias, &net->second, &net->second_bias,
                          &net->last, &net->shift, &net->linear_weight, &may_use_avx2)) {
        Py_DECREF(net);
        return NULL;
    }
    net->hidden = (int)(net->bias.len / 4);
    net->deep = (int)(net->last.len / 4);
    net->width = net->hidden ? (int)(net->first.len / 2 / net->hidden) : 0;
    if (!net->width || !has_right_sizes(net)) {
        Py_DECREF(net);
        return PyErr_Format(PyExc_ValueError, "the layers' sizes do not fit");
    }
    memcpy(net->sums, net->bias.buf, net->hidden * sizeof(int32_t));
    net->run = run_anywhere;
#ifdef HAS_AVX2_BUILD
    if (may_use_avx2 && __builtin_cpu_supports("avx2")) net->run = run_with_avx2;
#endif
    return (PyObject *)net;
}

static void kernel_free(Kernel *net) {
    PyBuffer_Release(&net->first);
    PyBuffer_Release(&net->bias);
    PyBuffer_Release(&net->second);
    PyBuffer_Release(&net->second_bias);
    PyBuffer_Release(&net->last);
    Py_TYPE(net)->tp_free(net);
}

static PyObject *kernel_logit(Kernel *net, PyObject *const *arguments, Py_ssize_t count) {
    Py_buffer pairs;
    if (count != 2) return PyErr_Format(PyExc_TypeError, "logit takes the pairs and their number");
    Py_ssize_t size = PyLong_AsSsize_t(arguments[1]);
    if ((size == -1 && PyErr_Occurred()) || PyObject_GetBuffer(arguments[0], &pairs, PyBUF_SIMPLE)) return NULL;
    const Feature *features = pairs.buf;
    int fits = size >= 0 && size <= MOST_FEATURES && size * (Py_ssize_t)sizeof(Feature) <= pairs.len;
    for (int i = 0; fits && i < size; i++) fits = features[i].place >= 0 && features[i].place < net->width;
    int64_t logit = fits ? net->run(net, features, (int)size) : 0;
    PyBuffer_Release(&pairs);
    return fits ? PyLong_FromLongLong(logit) : PyErr_Format(PyExc_ValueError, "the features do not fit the net");
}

static PyMethodDef kernel_methods[] = {
    {"logit", (PyCFunction)(void (*)(void))kernel_logit, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};

static PyTypeObject kernel_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "karibu.bots.net._kernel.Kernel",
    .tp_basicsize = sizeof(Kernel),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = kernel_new,
    .tp_dealloc = (destructor)kernel_free,
    .tp_methods = kernel_methods,
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "karibu.bots.net._kernel", .m_size = -1};

PyMODINIT_FUNC PyInit__kernel(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &kernel_type)) Py_CLEAR(module);
    return module;
}
