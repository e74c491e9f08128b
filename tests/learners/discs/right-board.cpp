#include <iostream>
using namespace std;

#define MAX 52

int N, M, T;
int circle[MAX][MAX];  // 원판은 1번부터, 위치는 0번부터
bool same[MAX][MAX];

void Turn(int idx, int dir, int k)
{
    int tmp[MAX];
    if (dir == 1) k = M - k;  // 반시계는 시계로 바꿔서
    for (int j = 0; j < M; j++) tmp[(j + k) % M] = circle[idx][j];
    for (int j = 0; j < M; j++) circle[idx][j] = tmp[j];
}

bool Erase()
{
    bool flag = false;
    for (int i = 1; i <= N; i++)
        for (int j = 0; j < M; j++)
            same[i][j] = false;

    for (int i = 1; i <= N; i++)
    {
        for (int j = 0; j < M; j++)
        {
            if (circle[i][j] == 0) continue;
            int nj = (j + 1) % M;
            if (circle[i][j] == circle[i][nj])
            {
                same[i][j] = true;
                same[i][nj] = true;
                flag = true;
            }
            if (i < N && circle[i][j] == circle[i + 1][j])
            {
                same[i][j] = true;
                same[i + 1][j] = true;
                flag = true;
            }
        }
    }

    for (int i = 1; i <= N; i++)
        for (int j = 0; j < M; j++)
            if (same[i][j]) circle[i][j] = 0;
    return flag;
}

int GetSum()
{
    int sum = 0;
    for (int i = 1; i <= N; i++)
        for (int j = 0; j < M; j++)
            sum += circle[i][j];
    return sum;
}

void Average()
{
    int cnt = 0;
    for (int i = 1; i <= N; i++)
        for (int j = 0; j < M; j++)
            if (circle[i][j] != 0) cnt++;
    if (cnt == 0) return;

    double avg = (double)GetSum() / cnt;
    for (int i = 1; i <= N; i++)
    {
        for (int j = 0; j < M; j++)
        {
            if (circle[i][j] == 0) continue;
            if (circle[i][j] > avg) circle[i][j]--;
            else if (circle[i][j] < avg) circle[i][j]++;
        }
    }
}

int main()
{
    cin >> N >> M >> T;
    for (int i = 1; i <= N; i++)
        for (int j = 0; j < M; j++)
            cin >> circle[i][j];
    // board: circle size=N,M from=1,0

    for (int t = 0; t < T; t++)
    {
        int x, d, k;
        cin >> x >> d >> k;
        for (int i = x; i <= N; i += x) Turn(i, d, k);
        // board: circle
        if (!Erase()) Average();
        // board: circle
    }
    cout << GetSum() << endl;
    return 0;
}
